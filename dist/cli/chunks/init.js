"use strict";Object.defineProperty(exports,Symbol.toStringTag,{value:`Module`});let e=require("node:path");const t=require("./dist.js"),n=require("../main.js"),r=require("./policy.js");require("./markdown.js"),require("./links.js");const i=require("./write.js"),a=[{tool:`Kiro`,marker:`.kiro`,specs:`.kiro/specs/**/{requirements,bugfix}.md`},{tool:`OpenSpec`,marker:`openspec`,specs:`openspec/{specs,changes}/**/spec.md`},{tool:`Spec Kit`,marker:`.specify`,specs:`specs/**/spec.md`}],o=`OWNER/ears-review@main`,s={synopsis:`[--json] [--action REFERENCE] [FOLDER]`,description:`Writes a workflow and its settings into FOLDER, by default the current one. They cover the Kiro, OpenSpec and Spec Kit specs that are there, and with none it writes a first spec. It overwrites nothing.`,operands:{min:0,max:1},flags:{action:{value:`REFERENCE`,help:`Where the workflow gets the action (default ${o})`}},async run({operands:[t=`.`],valueOf:a,print:s}){let l=a(`action`)??o;if(!/^[\w.-]+\/[\w./-]+@[\w./-]+$/.test(l))throw new n.ct(`--action must look like ${o}, not "${l}"`);let u=await c(t),d=u.map(({glob:e})=>e),f=r=>n.D((0,e.join)(t,r)),p=f(`.github/workflows/requirements.yml`),m=f(n.Gr),h=[r.n,...d],g=f(d[0]??`requirements/shipping.ears.md`),_=new Map([[p,function(e){return`name: Requirements

# No \`paths:\` filter: a required check whose workflow does not run stays pending for ever.
on:
  pull_request:
    types: [opened, synchronize, reopened, edited] # A change of base is an edit.
  merge_group:
  push:
    branches: [main]

permissions:
  contents: read
  pull-requests: write
  checks: write

# Runs take turns: two at once could each post the same comment, and a cancelled one can block the merge.
concurrency:
  group: requirements-\${{ github.event.pull_request.number || github.sha }}
  cancel-in-progress: false

jobs:
  requirements:
    runs-on: ubuntu-latest
    steps:
      - uses: ${e}
        # To have a language model read plain English, add its key as a secret, and uncomment these lines.
        # with:
        #   ask-model: true
        #   anthropic-api-key: \${{ secrets.ANTHROPIC_API_KEY }}
`}(l)],[m,function(e){return`only-new: true # What the base branch already has does not block.
fail-on: conflicts, guarantees
${function(e){return[`paths: |`,...e.map(e=>`  ${e}`)]}(e).join(`
`)}
`}(h)]]);u.length===0&&_.set(g,`# Shipping

Declare each thing once, give it a phrase, and write the requirements with those phrases.

event submitted: Bool "The customer confirms the basket." phrase "an order is submitted"
state in_stock: Bool "Every item is on the shelf." phrase "stock is available"
output shipped: Bool "A parcel leaves." phrase "the order is shipped" action "ship the order"

- R1 While stock is available, when an order is submitted, the Shop shall ship the order.
- R2 While stock is not available, the Shop shall not ship the order.
- R3 While an order is not submitted, the Shop shall not ship the order.
`);let v=[],y=[];for(let[e,t]of _)(i.t(e,t)?v:y).push(e);let b=v.includes(m),x=v.includes(p)&&l===o,S=[...v.map(e=>`Wrote ${e}`),...y.map(e=>`Kept ${e}, which already exists`),...u.map(({tool:e,glob:t})=>`Found ${e}. "paths" ${b?`has`:`needs`} ${t}`),...x?[`In the workflow, replace OWNER with the account that hosts ears-review.`]:[],`Next: ears-review lint ${u.length>0?d.map(e=>`"${f(e)}"`).join(` `):g}`];return s({ok:!0,spec:g,written:v,kept:y,paths:h},S.map(n.xt)),0}};async function c(e){let r=a.map(({marker:e})=>`**/${e}`);return function(e){let t=new Map;for(let n of e)for(let{tool:e,marker:r,specs:i}of a){let a=`/${n}`.indexOf(`/${r}/`);if(a<0)continue;let o=n.slice(0,a).replace(/[^\w./-]/gu,`?`)+i;t.set(o,{tool:e,glob:o})}return[...t.values()].sort((e,t)=>e.glob<t.glob?-1:1)}(await t.glob(r,{cwd:e,dot:!0,onlyDirectories:!0,expandDirectories:!1,ignore:n.t,deep:4}))}exports.command=s;