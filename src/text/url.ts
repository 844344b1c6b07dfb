export const isUrl = (location: string): boolean => /^https?:\/\//i.test(location);
