/** The first items that fit into `room` bytes, where each is followed by a separator of `separatorBytes`. */
export function firstThatFit(items: string[], room: number, separatorBytes: number): string[] {
  let bytes = 0;
  const overflow = items.findIndex((item) => {
    bytes += Buffer.byteLength(item) + separatorBytes;
    return bytes > room;
  });
  return overflow < 0 ? items : items.slice(0, overflow);
}
