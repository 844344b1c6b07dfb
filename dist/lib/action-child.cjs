"use strict";Object.defineProperty(exports,Symbol.toStringTag,{value:"Module"});const l=require("./core.cjs"),p=require("node:child_process"),m=require("node:crypto"),f=require("node:events"),y=require("node:timers/promises");var w=1e4;async function _([r="",...n],i,c){const o=m.randomUUID();process.stdout.write(`::stop-commands::${o}
`);try{const s=p.spawn(r,n,{cwd:i,env:c,stdio:["ignore","pipe","pipe"]}),t=[s.stdout,s.stderr];for(const e of t)e.pipe(process.stdout,{end:!1});const d=new Promise(e=>s.on("close",e)),[a,u]=await f.once(s,"exit");await Promise.race([d,y.setTimeout(w,void 0,{ref:!1})]);for(const e of t)e.destroy();return l.childStatus(a,u)}finally{process.stdout.write(`
::${o}::
`)}}exports.runChild=_;
