"use strict";Object.defineProperty(exports,Symbol.toStringTag,{value:`Module`});const Q=require("../main.js"),t=require("./decisions.js"),n=require("./markdown.js"),r=require("./write.js");function i({declarations:e,requirements:t}){return Q.mn(t.length,e.length)}function a(e,t,n=`least`){let{problem:r,rules:a,least:s,leastAccepted:c}=Q.gn(e,t,`many`),l=i(e);return new Map(a.map(({statement:t,names:i,condition:a,broken:u})=>{let d=(a,s)=>{let c=l?e.declarations:i,u=a(s,c);for(let e of n===`round`?i.filter(Q.ni):[])for(let n of u?o(e,t,u):[]){let t=Q.Xn([s,Q.Zn(r.variableOf(e),n)]),i=a(t,c);if(i){[s,u]=[t,i];break}}return u};return[t,{accepted:d(c,a),rejected:d(s,u)}]}))}function o(e,{response:t},n){let{type:r}=e;if(r.kind!==`int`)return[];if(r.dense){let t=n.find(t=>t.of===e)?.value??0,i=r.dense.written.map(e=>Q.yi(r,{...e,value:1})).filter(Number.isInteger);return[...new Set(i)].sort((e,t)=>t-e).map(e=>Math.ceil(t/e)*e)}let i=Q.ci(t).has(e)?String(Math.max(r.max,0)).length:0,a=Array.from({length:i},(e,t)=>10**(i-1-t));return[...a.slice(1),...a.slice(0,1)]}const s=/\\(\\)?/g,c=RegExp(`[^.[\\]]+|\\[(?:([^"'][^[]*)|(["'])((?:(?!\\2)[^\\\\]|\\\\.)*?)\\2)\\]|(?=(?:\\.|\\[\\])(?:\\.|\\[\\]|$))`,`g`),l=/\.|\[(?:[^[\]]*|(["'])(?:(?!\1)[^\\]|\\.)*?\1)\]/,u=/^\w*$/,d=function(e){return Object.prototype.toString.call(e)},f=function(e){let t=typeof e;return t===`symbol`||t===`object`&&e&&d(e)===`[object Symbol]`},p=function(e,t){if(Array.isArray(e))return!1;let n=typeof e;return n===`number`||n===`symbol`||n===`boolean`||!e||f(e)?!0:u.test(e)||!l.test(e)||t!=null&&e in Object(t)},m=function(e){let t=[];return e.charCodeAt(0)===46&&t.push(``),e.replace(c,function(e,n,r,i){let a=e;r?a=i.replace(s,`$1`):n&&(a=n.trim()),t.push(a)}),t},h=function(e,t){return Array.isArray(e)?e:p(e,t)?[e]:m(e)},g=function(e){if(typeof e==`string`||f(e))return e;let t=`${e}`;return t==`0`&&1/e==-1/0?`-0`:t},ee=function(e,t){t=h(t,e);let n=0,r=t.length;for(;e!=null&&n<r;)e=e[g(t[n++])];return n&&n===r?e:void 0},_=function(e){return typeof e==`object`&&!!e&&!Array.isArray(e)},te=function(e){if(e==null)return[void 0,void 0];if(typeof e!=`object`)return[Error(`Invalid option "columns": expect an array or an object`)];if(Array.isArray(e)){let t=[];for(let n of e)if(typeof n==`string`)t.push({key:n,header:n});else if(typeof n==`object`&&n&&!Array.isArray(n)){if(!n.key)return[Error(`Invalid column definition: property "key" is required`)];n.header===void 0&&(n.header=n.key),t.push(n)}else return[Error(`Invalid column definition: expect a string or an object`)];e=t}else{let t=[];for(let n in e)t.push({key:n,header:e[n]});e=t}return[void 0,e]};var v=class e extends Error{constructor(t,n,...r){Array.isArray(n)&&(n=n.join(` `)),super(n),Error.captureStackTrace!==void 0&&Error.captureStackTrace(this,e),this.code=t;for(let e of r)for(let t in e){let n=e[t];this[t]=Buffer.isBuffer(n)?n.toString():n==null?n:JSON.parse(JSON.stringify(n))}}};const ne=function(e){return e.replace(/([A-Z])/g,function(e,t){return`_`+t.toLowerCase()})},re=function(e){let t={};for(let n in e)t[ne(n)]=e[n];if(t.bom===void 0||t.bom===null||t.bom===!1)t.bom=!1;else if(t.bom!==!0)return[new v(`CSV_OPTION_BOOLEAN_INVALID_TYPE`,["option `bom` is optional and must be a boolean value,",`got ${JSON.stringify(t.bom)}`])];if(t.delimiter===void 0||t.delimiter===null)t.delimiter=`,`;else if(Buffer.isBuffer(t.delimiter))t.delimiter=t.delimiter.toString();else if(typeof t.delimiter!=`string`)return[new v(`CSV_OPTION_DELIMITER_INVALID_TYPE`,["option `delimiter` must be a buffer or a string,",`got ${JSON.stringify(t.delimiter)}`])];if(t.quote===void 0||t.quote===null)t.quote=`"`;else if(t.quote===!0)t.quote=`"`;else if(t.quote===!1)t.quote=``;else if(Buffer.isBuffer(t.quote))t.quote=t.quote.toString();else if(typeof t.quote!=`string`)return[new v(`CSV_OPTION_QUOTE_INVALID_TYPE`,["option `quote` must be a boolean, a buffer or a string,",`got ${JSON.stringify(t.quote)}`])];if((t.quoted===void 0||t.quoted===null)&&(t.quoted=!1),t.escape_formulas===void 0||t.escape_formulas===null)t.escape_formulas=!1;else if(typeof t.escape_formulas!=`boolean`)return[new v(`CSV_OPTION_ESCAPE_FORMULAS_INVALID_TYPE`,["option `escape_formulas` must be a boolean,",`got ${JSON.stringify(t.escape_formulas)}`])];if((t.quoted_empty===void 0||t.quoted_empty===null)&&(t.quoted_empty=void 0),t.quoted_match===void 0||t.quoted_match===null||t.quoted_match===!1?t.quoted_match=null:Array.isArray(t.quoted_match)||(t.quoted_match=[t.quoted_match]),t.quoted_match)for(let e of t.quoted_match){let n=typeof e==`string`,r=e instanceof RegExp;if(!n&&!r)return[new v(`CSV_OPTION_QUOTED_MATCH`,["option `quoted_match` must be a string or a regex,",`got ${JSON.stringify(t.quoted_match)}`])]}if((t.quoted_string===void 0||t.quoted_string===null)&&(t.quoted_string=!1),(t.eof===void 0||t.eof===null)&&(t.eof=!0),t.escape===void 0||t.escape===null)t.escape=`"`;else if(Buffer.isBuffer(t.escape))t.escape=t.escape.toString();else if(typeof t.escape!=`string`)return[Error(`Invalid Option: escape must be a buffer or a string, got ${JSON.stringify(t.escape)}`)];if(t.escape.length>1)return[Error(`Invalid Option: escape must be one character, got ${t.escape.length} characters`)];if(t.header===void 0||t.header===null||t.header===!1)t.header=!1;else if(t.header!==!0)throw new v(`CSV_INVALID_OPTION_HEADER`,["option `header` is expected to be a boolean,",`got ${JSON.stringify(t.header)}`],t);if(t.header_as_comment===void 0||t.header_as_comment===null||t.header_as_comment===!1)t.header_as_comment=!1;else if(t.header_as_comment===!0)t.header_as_comment=`#`;else if(Buffer.isBuffer(t.header_as_comment))t.header_as_comment=t.header_as_comment.toString();else if(typeof t.header_as_comment!=`string`)throw new v(`CSV_INVALID_OPTION_HEADER_AS_COMMENT`,["option `header_as_comment` must be a boolean, a string or a buffer,",`got ${JSON.stringify(t.header_as_comment)}`],t);let[n,r]=te(t.columns);if(n!==void 0)return[n];if(t.columns=r,(t.quoted===void 0||t.quoted===null)&&(t.quoted=!1),(t.cast===void 0||t.cast===null)&&(t.cast={}),(t.cast.bigint===void 0||t.cast.bigint===null)&&(t.cast.bigint=e=>``+e),(t.cast.boolean===void 0||t.cast.boolean===null)&&(t.cast.boolean=e=>e?`1`:``),(t.cast.date===void 0||t.cast.date===null)&&(t.cast.date=e=>``+e.getTime()),(t.cast.number===void 0||t.cast.number===null)&&(t.cast.number=e=>``+e),(t.cast.object===void 0||t.cast.object===null)&&(t.cast.object=e=>JSON.stringify(e)),(t.cast.string===void 0||t.cast.string===null)&&(t.cast.string=function(e){return e}),t.on_record!==void 0&&typeof t.on_record!=`function`)return[Error(`Invalid Option: "on_record" must be a function.`)];if(t.quote_record_delimiter===void 0||t.quote_record_delimiter===null)t.quote_record_delimiter=!t.record_delimiter;else if(typeof t.quote_record_delimiter!=`boolean`)return[new v(`CSV_OPTION_QUOTE_RECORD_DELIMITER_INVALID_TYPE`,["option `quote_record_delimiter` must be a boolean,",`got ${JSON.stringify(t.quote_record_delimiter)}`])];if(t.record_delimiter===void 0||t.record_delimiter===null)t.record_delimiter=`
`;else if(Buffer.isBuffer(t.record_delimiter))t.record_delimiter=t.record_delimiter.toString();else if(typeof t.record_delimiter!=`string`)return[Error(`Invalid Option: record_delimiter must be a buffer or a string, got ${JSON.stringify(t.record_delimiter)}`)];switch(t.record_delimiter){case`unix`:t.record_delimiter=`
`;break;case`mac`:t.record_delimiter=`\r`;break;case`windows`:t.record_delimiter=`\r
`;break;case`ascii`:t.record_delimiter=``;break;case`unicode`:t.record_delimiter=`\u2028`}return[void 0,t]},ie=Buffer.from([239,187,191]),y=function(e,t){return t.some(t=>t.length!==0&&(e.indexOf(t)!==-1||t.length>1&&(e+t).indexOf(t)<e.length))},b=function(e,t){return t?t.some(t=>typeof t==`string`?e.indexOf(t)!==-1:e.search(t)!==-1):!1},ae=function(e,t,n){return{options:e,state:t,info:n,__transform:function(e,t){if(!Array.isArray(e)&&typeof e!=`object`)return Error(`Invalid Record: expect an array or an object, got ${JSON.stringify(e)}`);if(this.info.records===0){if(Array.isArray(e)){if(this.options.header===!0&&this.options.columns===void 0)return Error(`Undiscoverable Columns: header option requires column option or object records`)}else if(this.options.columns===void 0){let[t,n]=te(Object.keys(e));if(t)return;this.options.columns=n}}if(this.info.records===0){this.bom(t);let e=this.headers(t);if(e)return e}try{this.options.on_record&&this.options.on_record(e,this.info.records)}catch(e){return e}let n,r;if(this.options.eof){if([n,r]=this.stringify(e),n)return n;if(r===void 0)return;r+=this.options.record_delimiter}else{if([n,r]=this.stringify(e),n)return n;if(r===void 0)return;(this.options.header||this.info.records)&&(r=this.options.record_delimiter+r)}this.info.records++,t(r)},stringify:function(e,t=!1){if(typeof e!=`object`)return[void 0,e];let{columns:n}=this.options,r=[];if(Array.isArray(e)){let i=n?Math.min(e.length,n.length):e.length;for(let n=0;n<i;n++){let i=e[n],[a,o]=this.__cast(i,{index:n,column:n,records:this.info.records,header:t});if(a)return[a];r[n]=[o,i]}}else for(let i=0;i<n.length;i++){let a=ee(e,n[i].key),[o,s]=this.__cast(a,{index:i,column:n[i].key,records:this.info.records,header:t});if(o)return[o];r[i]=[s,a]}let i=``;for(let e=0;e<r.length;e++){let t,n,[a,o]=r[e];if(typeof a==`string`)t=this.options;else if(_(a)){if(t={...a},a=t.value,delete t.value,typeof a!=`string`&&a!=null&&n)return[Error(`Invalid Casting Value: returned value must return a string, null or undefined, got ${JSON.stringify(a)}`)];if(t={...this.options,...t},[n,t]=re(t),n!==void 0)return[n]}else if(a==null)t=this.options;else return[Error(`Invalid Casting Value: returned value must return a string, an object, null or undefined, got ${JSON.stringify(a)}`)];let{delimiter:s,escape:c,quote:l,quoted:u,quoted_empty:d,quoted_string:f,quoted_match:p,record_delimiter:m,quote_record_delimiter:h,escape_formulas:g}=t;if(a===``&&o===``)(b(a,p)||!0===d||!0===f&&!1!==d)===!0&&(a=l+a+l),i+=a;else if(a){if(typeof a!=`string`)return[Error(`Formatter must return a string, null or undefined, got ${JSON.stringify(a)}`)];let e=y(a,[s]),t=l!==``&&a.indexOf(l)>=0,n=a.indexOf(c)>=0&&c!==l,r=y(a,[m,...h===!1?[]:[`
`,`\r`]]),d=f&&typeof o==`string`,ee=b(a,p);if(g)switch(a[0]){case`-`:if(typeof o==`number`||typeof o==`bigint`)break;a=`'${a}`;break;case`=`:case`+`:case`@`:case`	`:case`\r`:case`＝`:case`＋`:case`－`:case`＠`:a=`'${a}`}let _=t===!0||e||r||u||d||ee;_===!0&&n===!0&&(a=a.replaceAll(c,()=>c+c)),t===!0&&(a=a.replaceAll(l,()=>c+l)),_===!0&&(a=l+a+l),i+=a}else(d===!0||o===``&&f===!0&&d!==!1)&&(i+=l+l);e!==r.length-1&&(i+=s)}return[void 0,i]},bom:function(e){this.options.bom===!0&&e(ie)},headers:function(e){if(this.options.header===!1||this.options.columns===void 0)return;let t,n=this.options.columns.map(e=>e.header);if(this.options.eof?([t,n]=this.stringify(n,!0),n+=this.options.record_delimiter):[t,n]=this.stringify(n,!0),t)return t;this.options.header_as_comment&&(n=this.options.header_as_comment+` `+n),e(n)},__cast:function(e,t){let n=typeof e;try{return n===`string`?[void 0,this.options.cast.string(e,t)]:n===`bigint`?[void 0,this.options.cast.bigint(e,t)]:n===`number`?[void 0,this.options.cast.number(e,t)]:n===`boolean`?[void 0,this.options.cast.boolean(e,t)]:e instanceof Date?[void 0,this.options.cast.date(e,t)]:n===`object`&&e!==null?[void 0,this.options.cast.object(e,t)]:e===null&&this.options.cast.null!==void 0?[void 0,this.options.cast.null(e,t)]:e===void 0&&this.options.cast.undefined!==void 0?[void 0,this.options.cast.undefined(e,t)]:[void 0,e]}catch(e){return[e]}}}},oe=function(e,t={}){let n=[],[r,i]=re(t);if(r!==void 0)throw r;let a=ae(i,{stop:!1},{records:0});for(let t of e){let e=a.__transform(t,function(e){n.push(e)});if(e!==void 0)throw e}if(n.length===0){a.bom(e=>{n.push(e)});let e=a.headers(e=>{n.push(e)});if(e!==void 0)throw e}return n.join(``)},se=/(?<![\w:])https?:\/\/(?:[^\s<>"`()[\]]|\([^\s<>"`()]*\))+(?<![.,;:!?'*_])/gi,ce=RegExp(`\`[^\`]*\`|(${se.source})`,`gi`),le=/\]\(<?((?:[^\s()<>]|\([^\s()]*\))+)/;function ue(e){let t=` ${e}`.replace(ce,(e,t)=>t?.replace(/[_*]/g,`\\$&`)??e),{text:n,seams:r}=Q.vr(t),i=[],[a,o]=[1,1];for(let{at:e,start:s,end:c}of r){let r=t.slice(s,c),l=le.exec(r)?.[1]?.replace(/\\([_*])/g,`$1`);if(l!==void 0){let t=Math.max(a,o);i.push(...et(n.slice(a,t)),de(n.slice(t,e),l)),a=e}r.includes(`[`)&&(o=e)}return[...i,...et(n.slice(a))].filter(e=>e.text!==``)}function x(e){return ue(e).map(({text:e,address:t=e})=>t===e?e:`${e} (${t})`).join(``)}function de(e,t){return/^https?:\/\//i.test(t)?{text:e||t,address:t}:{text:`${e} (${t})`}}function et(e){return e.replace(/<(https?:\/\/[^\s<>]+)>/gi,`$1`).split(RegExp(`(${se.source})`,`i`)).map((e,t)=>t%2==1?{text:e,address:e}:{text:e})}const tt={while:`state-driven`,when:`event-driven`,if:`unwanted behaviour`,where:`optional feature`};function nt({spec:e,findings:t,warnings:n,guarantees:r=[],stopped:i}){let[a,o]=[Q.wi(t,S),Q.wi(n,S)],s=Q.wi(r,e=>e.status===`proven`?e.by:[]);return e.requirements.map(e=>{let{notes:t}=e,n={findings:a.get(e)??[],warnings:o.get(e)??[]};return{requirement:e,pattern:rt(e),status:function(e,t,n){return e.some(({kind:e})=>e===`conflict`)?`conflict`:e.length>0?`finding`:n?`unfinished`:t.length>0?`warning`:`clean`}(n.findings,n.warnings,i!==void 0),reasons:Q.Cn(t,`why`).map(({text:e})=>x(e)),sources:Q.Cn(t,`source`).map(({text:e})=>x(e)),signatures:Q.yn(e),checks:Q.bn(t).checks.map(({verify:e,failsWhen:t})=>({command:Q.Sn(e.text),failsWhen:t?.text})),...n,proves:s.get(e)?.map(({guarantee:e})=>e)??[]}})}function S(e){return e.kind===`waived`?S(e.item):Q.Wt(e)?Q.Gt(e):Q.Kt(e)}function rt({clauses:e}){let[t,n]=new Set(e.map(e=>e.keyword));return n?`complex`:t?tt[t]:`ubiquitous`}const it={id:({requirement:e})=>[e.id],file:({requirement:e})=>[e.place.path],line:({requirement:e})=>[String(e.place.line)],pattern:({pattern:e})=>[e],sentence:({requirement:e})=>[e.sentence],status:({status:e})=>[e],why:({reasons:e})=>e,sources:({sources:e})=>e,confirmation:({signatures:e})=>e.map(({who:e,date:t,isCurrent:n})=>`${e}, ${t}, ${n?`current`:`stale`}`),checks:({checks:e})=>e.map(({command:e,failsWhen:t})=>t?`${e} (fails when: ${t})`:e),findings:({findings:e})=>at(e),warnings:({warnings:e})=>at(e),guarantees:({proves:e})=>e.map(({id:e})=>e),fingerprint:({requirement:e})=>[Q.wn(e)],overrides:({requirement:e})=>Q.nr(e).map(({reference:e})=>e)};function at(e){let t=e.length-50,n=e.slice(0,50).map(e=>`${e.kind}: ${Q.Ht(e)}`);return t>0?[...n,`and ${t} more`]:n}const ot=/^(?:[\d.]+\s+)?(?:acceptance criteria|requirements|scenarios|rules)\s*(?:\(EARS[^)]*\))?:?$/i,st=new WeakMap,ct=new WeakMap;function C({files:e,path:t}){let n=e.get(t);return(n&&ut(n).find(({level:e})=>e===1)?.text)??Q.Kr(t)}function w({files:e,requirements:t}){let n=new Set(t.map(({id:e})=>e)),r=({text:e})=>!ot.test(e)&&!n.has(e.replace(/^\[|[\]:.]*(?:\s.*)?$/g,``)),i=[];for(let n of t){let t=e.get(n.place.path),a=t?ut(t):[],o=T(a[Q._r(a.length,e=>a[e]?.line??0,n.place.line)]).filter(r),s=i.at(-1);s&&s.trail.at(-1)===o.at(-1)?s.items.push(n):i.push({trail:o,title:o.at(-1)?.text,items:[n]})}return i}function T(e){return e?[...T(e.parent),e]:[]}function lt(e){return Q.Ei(st,e,()=>Q.Y(e.path,e.lines,()=>void 0).passages)}function ut(e){return Q.Ei(ct,e,()=>{let t=[];for(let{kind:n,line:r,level:i=1,text:a}of lt(e)){if(n!==`heading`||a.trim()===``)continue;let e=T(t.at(-1)).findLast(e=>e.level<i);t.push({line:r,level:i,text:Q.Ni(a),parent:e})}return t})}function dt(e,{accepted:t,rejected:n}){let{id:r,sentence:i}=e,a=`@${r.replace(/[\s@\p{Cc}]/gu,`_`)} @${Q.wn(e)}`,o=(t,n)=>[`    ${a} @${t}ed`,`    Scenario: ${r} ${t}s: ${Q._t(e,n)}`,`      Given this situation:`,...E(n.filter(({of:e})=>Q.ni(e))),`      When the system responds with:`,...E(n.filter(({of:e})=>Q.ai(e))),`      Then the requirements ${t} the response`];return[``,`  Rule: ${r} ${i}`,``,...t?o(`accept`,t):[`    # No scenario in which ${r} applies keeps every requirement.`],``,...n?o(`reject`,n):[`    # No scenario breaks ${r}.`]]}function E(e){let t=[[`name`,`value`],...e.map(e=>[e.of.name,Q.Pr(e)])],n=e=>t.reduce((t,n)=>Math.max(t,n[e].length),0),[r,i]=[n(0),n(1)];return t.map(([e,t])=>`        | ${e.padEnd(r)} | ${t.padEnd(i)} |`)}const en=/^(?:cannot|can['’]t|(?:may|can)\s+(?:not|never))\b/i;function tn({spec:e,findings:t,warnings:n,stopped:r},i){let a=w(e),o=new Map;for(let{title:e,items:t}of a)for(let n of t){let t=a.length>1&&!Q.ri(n)?e:void 0;o.set(n,{...k(n),unchecked:i?.rests.get(n),heading:t})}let s=[...t,...n].filter(Q.Wt).filter(e=>e.kind!==`conflict`||!Q.Gt(e).every(Q.ri)).map(e=>({isConflict:e.kind===`conflict`,members:Q.Gt(e).flatMap(e=>o.get(e)??[]),text:Q.Ht(e)}));return{declarations:e.declarations,assumptions:e.assumptions.map(k),requirements:[...o.values()],disputes:s.filter(({members:e})=>e.length>0),openGuarantees:t.flatMap(e=>e.kind===`guarantee`&&!e.story?k(e.guarantee):[]),gaps:t.flatMap(e=>e.kind===`gap`?{of:e.of}:[]),isComplete:r===void 0}}function D(e){return(`inference`in e?e.inference?.context:void 0)??[]}function O(e){if(!(`slips`in e))return`must`;let{inference:t,slips:n,origin:r,layout:i}=e;if(t)return t.strength;let a=r.passage.text.slice(i.verb,r.end);return!n.some(({kind:e})=>e===`weak-verb`)||Q.cr.test(a)||en.test(a)?`must`:/\bshould/i.test(a)?`should`:`may`}function k(e){let{id:t,place:n,sentence:r,condition:i,response:a,stated:o}=e,s={context:D(e),strength:O(e),isExact:Q.ri(e)};return{id:t,line:n.line,sentence:r,condition:i,response:a,stated:o,...s}}var A=class{source;constructor(e){this.source=e}};const nn=/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;function j(e,...t){return new A(e.map((e,n)=>e+M(t[n])).join(``))}function M(e){return e===!1||e===void 0?``:e instanceof A?e.source:typeof e==`object`?e.map(M).join(``):String(e).replace(nn,` `).replace(/[&<>"]/g,e=>`&#${e.charCodeAt(0)};`)}function N(e,t){return j`<span class="badge ${e}">${t}</span>`}function P(e,t){return j`<h${e}>${t}</h${e}>`}function F(e){return e.length>0&&j`<ul>${e.map(e=>j`<li data-found>${e}</li>`)}</ul>`}function rn({lead:e,steps:t,ending:n},r){let i=t.map(({number:e,text:t})=>j`<li value="${String(e)}">${r(t)}</li>`);return j`${r(e)}${t.length>0&&j`<ol>${i}</ol>`}${n!==void 0&&r(n)}`}function an(e,t){return j`<details><summary>${e}</summary>${t}</details>`}function I(e){let t=e.filter(([,e])=>e.length>0),n=t.map(([e,t])=>j`<dt>${e}</dt>${t.map(e=>j`<dd>${e}</dd>`)}`);return t.length>0&&j`<dl class="entries">${n}</dl>`}function L(e,t=e.sentence){return j`${D(e).map(e=>j`<span class="context">${e}</span> `)}${t}`}function R(e,{rests:t}){let n=t.get(e)?.map(e=>j`<p>${e}</p>`);return n&&j`<div class="unchecked">${N(`warn`,`Not checked`)}${n}</div>`}function z(e){return ue(e).map(({text:e,address:t})=>t===void 0?e:j`<a href="${t}" rel="noreferrer">${e}</a>`)}const on=/("[^"]*"|“[^”]*”|[\p{L}\p{N}](?:[\p{L}\p{N}_.#/-]*[\p{L}\p{N}])?)/u;function sn({id:e,line:t}){return`${e.replace(/[^\w.-]/g,`-`)}-${t}`}var cn=class{#e;constructor(e){this.#e=new Map(e.toReversed().map(e=>[e.id,e]))}runsOf(e,t=[]){let n=[...t],r=[],i=``;for(let a of e.split(on)){let e=this.#e.get(a);if(!e){i+=a;continue}let o=n.findIndex(({id:e})=>e===a),[s=t.find(({id:e})=>e===a)??e]=o<0?[]:n.splice(o,1);r.push({text:i},{text:a,anchor:sn(s)}),i=``}return[...r,{text:i}]}};const ln={path:``,line:0,endLine:0};function B(e){return JSON.stringify(e,(e,t)=>e===`of`?t.index:e===`place`?ln:e===`notes`?[]:t).replaceAll(`<`,`\\u003c`)}const un=/^(?:[\d.]+\s+)?(?:glossary|definitions|terminology)\b/i,dn=/^(?:user story\b.{0,20}:\s*\S|as an? .{1,200}\bI (?:want|need|can|would)\b)/i;function er({requirements:e,guarantees:t,assumptions:n}){let r=new Map;for(let i of[...e,...t,...n]){let e=i.inference?.provenance.parts??[i.origin];for(let t of e)Q.xi(r,tr(t.passage),{...t,statement:i})}return r}function tr({path:e,line:t,margins:n}){return`${e} ${t} ${n[0]??0}`}function nr(e,{kind:t,depth:n,marker:r}){if(e.kind!==`text`||t===`heading`)return!1;if(e.depth>0&&n+Number(r===void 0)>e.depth)return!0;let i=r!==void 0&&n>=e.depth&&r.at(-1)!==e.marker?.at(-1);return/:\s*$/.test(e.text.slice(-9))&&(i||t===`cell`)}function rr(e,t){let{text:n=``,line:r,firstCell:i}=e[t]??{};if(i!==void 0)return``;let a=[];for(let n;(n=e[t+1+a.length])&&n.line===r;)a.push(n.text);return Q.Ni(a.length>0?`${n}: ${a.join(`; `)}`:n)}function ir(e){return sn(V(e))}var ar=class{#e;#t;#n;unchecked;illustrations;constructor(e,t){let{assumptions:n,requirements:r,guarantees:i}=e;this.unchecked=function(e){let[t,n]=[new Map,new Map],r=[],i=er(e),a=[...e.declarations.filter(e=>!Q.ii(e)),...e.enumerations],o=new Set(a.map(({place:e})=>`${e.path} ${e.line}`));for(let a of e.files.values()){let e=[],s=[],[c,l,u]=[0,0,1/0],d=lt(a);for(let[f,p]of d.entries()){if(e.length=e.findLastIndex(e=>nr(e.passage,p))+1,p.level!==void 0&&((c=p.level)<=u&&(u=un.test(p.text)?c:1/0),c<=l&&(s.length=0)),p.starts.some((e,t)=>o.has(`${a.path} ${p.line+t}`)))continue;let m=i.get(tr(p))?.toSorted((e,t)=>e.start-t.start)??[];for(let[r,{statement:i,start:a,end:o}]of m.entries()){let c=[r===0?p.text.slice(0,a):``,p.text.slice(o,m[r+1]?.start)];for(let e of c.map(e=>Q.Ni(e.replace(/^[\s.;,]+/,``))))/[\p{L}\p{N}]/u.test(e)&&Q.xi(t,i,e);s.length>0&&n.set(i,s.splice(0)),e.push({passage:p,statement:i})}let h=m.length>0||Q.dr(p)?``:rr(d,f),g=e.at(-1);h!==``&&(g?Q.xi(t,g.statement,h):c>=u&&p.level!==u?r.push(h):dn.test(h)&&(s.push(h),l=c))}}return{rests:t,stories:n,glossary:r}}(e),this.illustrations=t,this.#t=new Set([...r,...i,...n]),this.#n=new Map(r.map((e,t)=>[e,t])),this.#e=new cn([...this.#t].map(V))}to(e){return this.#t.has(e)?j`<a href="#${ir(e)}">${e.id}</a>`:e.id}toEach(e){return e.map((e,t)=>[t>0&&`, `,this.to(e)])}say(e,t=[]){return this.#e.runsOf(e,t.filter(e=>this.#t.has(e)).map(V)).map(({text:e,anchor:t})=>t===void 0?e:j`<a href="#${t}">${e}</a>`)}describe(e){let t=e.kind===`waived`?{...e,waiver:{...e.waiver,reason:x(e.waiver.reason)}}:e;return this.say(Q.Ht(t),Q.Gt(e))}trySituation(e,t,n){let r=e.filter(({of:e})=>Q.ni(e));return this.tryOutcome(r,t,n)}tryOutcome(e,t,n){let r=new Set(Q.li(t));return or({given:e.filter(({of:e,value:t})=>r.has(e)||Q.ni(e)&&t!==Q.ui(e).min),triggers:[]},n)}tryRules(e,t){return or({given:[],triggers:e.flatMap(e=>this.#n.get(e)??[])},t)}};function V({id:e,place:t}){return{id:e,line:t.line}}function or(e,t){return j`<button type="button" class="needs-script" data-setup="${B(e)}" aria-label="Try it: ${t}">Try it</button>`}const sr={conflict:N(`bad`,`In conflict`),finding:N(`warn`,`Needs attention`),warning:N(`warn`,`Has a warning`),unfinished:N(`plain`,`Not fully checked`),clean:N(`plain`,`No findings`)},cr={must:!1,should:N(`plain`,`A wish`),may:N(`plain`,`A permission`)},lr={proven:N(`good`,`Proven`),open:N(`bad`,`Not guaranteed`),vacuous:N(`warn`,`Proves nothing`)},ur={event:`Happens`,state:`Is the case`,input:`Is given`,output:`The system decides`};function dr({of:e,moves:t,unreachable:n,deadEnds:r},i){let{starts:a,ends:o=[]}=e.lifeCycle??{},s=t=>Q.Pr({of:e,value:t}),c=e=>{let a=t.filter(({from:t})=>t===e).map(({to:e,by:t})=>j`Becomes ${s(e)}, by ${i.toEach(t)}.`),o=r.includes(e)?N(`warn`,`No way out`):`Stays as it is.`,c=n.includes(e)?[N(`warn`,`Never reached`)]:[];return[Q.Oi(s(e)),[...c,...a.length>0?a:[o]]]};return j`<article class="card" data-found>
    <header>${P(3,Q.Oi(Q.Ir(e)))}</header>
    ${a!==void 0&&j`<p>It starts as ${s(a)}${o.length>0&&`, and may end as ${Q.ji(o.map(s),`or`)}`}.</p>`}
    ${I(Array.from({length:Q.ui(e).max+1},(e,t)=>c(t)))}
  </article>`}function H(e,t,n,r,i){let a=ir(e);return j`<article class="card" id="${a}" data-found>
    <header>${P(t,j`<a href="#${a}">${e.id}</a>`)} ${n}</header>
    <p class="sentence">${L(e)}</p>
    ${R(e,i.unchecked)} ${I(r)}
  </article>`}function U(e,t){let n=e.length-5,r=e.slice(0,5).map(e=>t.describe(e));return n>0?[...r,`And ${n} more.`]:r}function W(e){let{notes:t}=e,n=`sentence`in e?Q.yn(e):[],r=e=>Q.Cn(t,e).map(({text:e})=>z(e)),i=n.map(({who:e,date:t,isCurrent:n})=>j`${z(e)}, on ${t} ${!n&&N(`warn`,`Changed since`)}`),a=Q.bn(t).checks.map(({verify:e,failsWhen:t})=>[j`<code>${Q.Sn(e.text)}</code>`,t&&j`, which fails when: ${z(t.text)}`]);return[[`Overrides`,r(`overrides`)],[`Gives way to`,(`overridden`in e?e.overridden?.by:void 0)?.map(({id:e})=>e)??[]],[`Why`,r(`why`)],[`Source`,r(`source`)],[`Confirmed`,i],[`Checked by`,a]]}function ei(e,t){return Q.ii(e)?t.unit?`any amount in ${t.unit.label}`:`any number`:Q.Hr(function(e){let t=Q.Si(e.dense?.written??[],e=>-(e.unit?.size??1/0))?.unit;return t?{...e,unit:t}:e}(t))}function ti(e,t,n){return j`<label class="switch">${e} <span>${Q.Oi(t)} ${n&&j`<small>${n}</small>`}</span></label>`}function ni({requirements:e}){let t=e.flatMap(({clauses:e})=>e.map(({condition:e})=>e)),n=[...new Map(t.map(e=>[Q.Fr(e),e])).values()],r=Q.Di(n.flatMap(e=>[...Q.ci(e)])),i=new Set(r.keys());for(let e of n)if(!(`operands`in e&&ri(e)))for(let t of Q.ci(e))i.delete(t);let a=e=>e.kind===`and`?e.operands.flatMap(a):e.kind===`or`?Q.Si(e.operands.map(a),e=>-Math.max(...e.map(e=>r.get(e)??0)))??[]:[...Q.ci(e)],o=n.filter(e=>[...Q.ci(e)].some(e=>i.has(e))).map(e=>({condition:e,given:a(e).map(e=>({of:e,value:1}))})),s=new Map(n.flatMap(e=>[...Q.ci(e)].filter(Q.ii).map(t=>[t,e])));for(let[e]of n.map(e=>Q.ci(e)))e&&s.delete(e);return{boxes:o,parts:i,within:s}}function ri(e){return`operands`in e?e.operands.every(ri):e.kind===`flag`&&Q.ii(e.of)}function G({warnings:e}){return e.flatMap(e=>Q.Wt(e)?e:[])}function K(e,t){let n=t.slice(10),r=n.length>0&&ii(`${n.length} more`,n),i=F(t.slice(0,10));return i&&j`<div data-group><h3>${e}</h3>${i}${r}</div>`}function ii(e,t){return j`<details data-group><summary>${e}</summary>${F(t)}</details>`}function ai(e,t,n){let r=Q.Wn(t).join(` `),i=`member`in t&&`sentence`in t&&L(t.member,t.sentence);return j`<li>${n.say(Q.Gn(e,t),e.members)}
    ${i&&j`<p class="sentence"><span class="quiet">It would read:</span> ${i}</p>`}
    ${r!==``&&j`<p class="quiet">${n.say(r,e.members)}</p>`}</li>`}function oi(e,t){return j`<ul class="members">${Q.Gt(e).map(e=>j`<li><strong>${t.to(e)}</strong> ${L(e)}${R(e,t.unchecked)}</li>`)}</ul>`}function q(e,t){let n=Q.Gt(e),r=n.some(({condition:e})=>e.kind!==`constant`);if(e.kind!==`conflict`)return r&&t.tryRules(n,`the question about ${Q.kr(n)}`);let{headline:i}=Q.Kn(e);return n.every(Q.ri)?t.trySituation(e.situation,n,i):t.tryRules(n,i)}function si(e){return e.findings.length+G(e).length}const ci=`
:root {
  color-scheme: light dark;
  --paper: #faf9f6; --card: #fff; --ink: #1d2329; --quiet: #59626c; --line: #dcdad3; --link: #14549c; --plain-wash: #efeee9;
  --bad: #a3231b; --bad-wash: #fcecea; --warn: #7a4f00; --warn-wash: #fcf2d9; --good: #1b6437; --good-wash: #e4f4e9;
  --bar: 3.5rem; --target: 2.75rem;
  --serif: Charter, "Bitstream Charter", "Sitka Text", Cambria, Georgia, serif;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --paper: #15181c; --card: #1d2126; --ink: #e7e9ec; --quiet: #a3abb5; --line: #363c44; --link: #8fbef5; --plain-wash: #292e35;
    --bad: #ffaaa2; --bad-wash: #40201e; --warn: #f0c96b; --warn-wash: #382d12; --good: #8edba8; --good-wash: #16321f;
  }
}
.bad { --tone: var(--bad); --wash: var(--bad-wash); }
.warn { --tone: var(--warn); --wash: var(--warn-wash); }
.good { --tone: var(--good); --wash: var(--good-wash); }
.plain { --tone: var(--quiet); --wash: var(--plain-wash); }

* { box-sizing: border-box; }
html:not(.has-script) .needs-script { display: none !important; }
html { scroll-padding-top: calc(var(--bar) + .5rem); }
body { margin: 0; padding: 0 .75rem 2rem; background: var(--paper); color: var(--ink); font: 1rem/1.45 system-ui, sans-serif; overflow-wrap: break-word; }
h1, h2 { font-family: var(--serif); line-height: 1.2; }
h1 { margin: .75rem 0 .5rem; font-size: 1.5rem; }
h2 { margin: 2.5rem 0 .75rem; padding-bottom: .3rem; border-bottom: 1px solid var(--line); font-size: 1.3rem; }
#questions h2 { margin-top: .75rem; }
h3, h4, h5 { margin: 1.25rem 0 .5rem; font-size: 1rem; }
.chapter > h3 { margin-top: 2rem; font: 700 1.2rem/1.3 var(--serif); }
p, ul { margin: .5rem 0; }
ul { padding-left: 1.25rem; }
li { margin: .35rem 0; }
a { color: var(--link); }
code { font-size: .9em; }
summary { padding: calc((var(--target) - 1.45em) / 2) 0; color: var(--link); cursor: pointer; }
:focus-visible { outline: 3px solid var(--link); outline-offset: 1px; }
.quiet, footer, dt, small { color: var(--quiet); }
.kicker { display: none; }
footer { margin-top: 3rem; padding-top: .5rem; border-top: 1px solid var(--line); font-size: .875rem; }

button, input, select { color: inherit; font: inherit; }
button { flex: none; min-width: var(--target); min-height: var(--target); padding: 0 .75rem; border: 1px solid var(--line); border-radius: .35rem; background: var(--card); color: var(--link); font-size: .875rem; white-space: nowrap; cursor: pointer; }
button:hover { border-color: var(--link); }
input:not([type=checkbox]), select { display: block; width: 100%; min-height: var(--target); padding: .3rem .6rem; border: 1px solid var(--quiet); border-radius: .35rem; background: var(--card); }
input::placeholder { color: var(--quiet); opacity: 1; }
input[aria-invalid=true] { border: 2px solid var(--bad); }

nav { z-index: 3; display: flex; align-items: center; gap: 1rem; margin: 0 -.75rem; padding: 0 .75rem; border-bottom: 1px solid var(--line); background: var(--paper); }
nav [role=search] { flex: 1; }
nav ul { margin: 0; padding: 0; list-style: none; }
nav li { margin: 0; }
nav a { display: block; padding: calc((var(--target) - 1.45em) / 2) 0; font-weight: 600; text-decoration: none; }
nav a:hover { text-decoration: underline; }
nav li li a { padding-left: .75rem; font-size: .9rem; font-weight: 400; }
#searched { margin: 0; font-weight: 600; }
#searched:not(:empty) { margin-top: 1rem; }
@media screen {
  .unmatched, .is-searched section > p, .is-searched .figures { display: none; }
}
.is-searched section h2 { margin-top: 1rem; }

.verdict { margin: 0; padding: .5rem .75rem; border-radius: .5rem; background: var(--wash); color: var(--tone); font-weight: 600; }
.figures, .figures div { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 1.25rem; margin: .5rem 0 0; font-size: .875rem; }
.figures div { gap: .4rem; margin: 0; }
.figures dd { margin: 0; font-weight: 700; }
.badge { padding: .1rem .6rem; border-radius: 1rem; background: var(--wash); color: var(--tone); font-size: .8rem; font-weight: 600; white-space: nowrap; }
.context { padding: .05rem .4rem; border-radius: .25rem; background: var(--plain-wash); font: 600 .85rem system-ui, sans-serif; -webkit-box-decoration-break: clone; box-decoration-break: clone; }

.card, .panel { margin: .6rem 0; border: 1px solid var(--line); border-radius: .5rem; background: var(--card); }
.card { padding: .6rem .75rem; break-inside: avoid; }
.card.bad, .card.warn { border-left: 4px solid var(--tone); }
.card:target { outline: 2px solid var(--link); }
.card header { display: flex; flex-wrap: wrap; align-items: center; gap: .25rem .5rem; }
.card header > :first-child { min-width: 0; margin: 0 auto 0 0; }
.sentence, .members { font: 1.05rem/1.4 var(--serif); }
.sentence { margin: .25rem 0; }
.unchecked { margin: .35rem 0; padding-left: .6rem; border-left: 3px solid var(--warn); }
.unchecked .badge { font-family: system-ui, sans-serif; }
.unchecked p { margin: .2rem 0; }
.card .unchecked p, .story { font: 1.05rem/1.4 var(--serif); }
.with-button { display: flex; justify-content: space-between; align-items: start; gap: .75rem; }
.with-button span { min-width: 0; }
.members, .options, .answer ul { padding: 0; list-style: none; }
.members strong, .sentence .quiet { font: 600 .9rem system-ui, sans-serif; }
.options li { padding: .4rem .6rem; border-radius: .35rem; background: var(--paper); font-size: .925rem; }
.options p { margin: .2rem 0 0; }
.entries { margin: .25rem 0 0; font-size: .925rem; }
.entries dt { margin-top: .4rem; }
.entries dd { margin: 0; }

/* The panel is never taller than the window, and its halves scroll by themselves. */
.panel { --room: calc(100dvh - var(--bar) - 1rem); display: flex; flex-direction: column-reverse; }
.situation, .answer { display: flex; flex-direction: column; min-width: 0; }
.situation { max-height: calc(var(--room) * .42); }
.answer { position: sticky; top: var(--bar); z-index: 2; height: calc(var(--room) * .58); padding: .5rem .5rem 0; border-bottom: 2px solid var(--line); border-radius: .5rem .5rem 0 0; background: var(--card); }
#drivers, #trial, #chosen { overflow-y: auto; }
#drivers { padding: 0 .75rem .75rem; }
#drivers summary { color: var(--quiet); font-size: .875rem; font-weight: 700; }
.filter { padding: .5rem .75rem 0; }
.filter p { margin: .25rem 0 0; font-size: .875rem; }
.skip:not(:focus) { position: absolute; clip-path: inset(50%); }
label { display: block; padding-top: .5rem; }
label small { display: block; }
.switch { display: flex; align-items: center; gap: .6rem; min-height: var(--target); padding: .2rem 0; }
.switch span { min-width: 0; }
.switch input { flex: none; width: 1.5rem; height: 1.5rem; margin: 0; accent-color: var(--link); }
#chosen { display: flex; flex: none; flex-wrap: wrap; gap: .25rem; max-height: calc(var(--room) * .24); margin-top: .4rem; padding: 2px; }
#chosen button { max-width: 100%; padding-inline: .5rem; line-height: 1.2; text-align: left; white-space: normal; }
#chosen .chip { background: var(--plain-wash); color: var(--ink); }
#chosen .chip::after { content: " ×"; color: var(--quiet); }
#chosen p { margin: 0; }
#trial { flex: 1; padding: 0 .25rem .5rem; }
#trial h3, #trial summary { margin: .75rem 0 .25rem; color: var(--quiet); font-size: .875rem; font-weight: 700; }
#trial summary { margin: 0; }
#trial .quiet { display: block; font-size: .875rem; }

@media screen and (width < 64rem) {
  .has-script nav { position: sticky; top: 0; height: var(--bar); }
  #contents > ul { max-height: 30vh; overflow-y: auto; }
  .has-script #contents > ul { position: absolute; inset: 100% 0 auto; max-height: calc(100dvh - var(--bar)); padding: 0 .75rem; border-bottom: 1px solid var(--line); background: var(--card); }
}
@media (width >= 44rem) {
  body { padding-inline: 1.5rem; }
  nav { margin-inline: -1.5rem; padding-inline: 1.5rem; }
  h1 { font-size: 1.9rem; }
  .card { padding: .75rem 1.25rem; }
  .entries { display: grid; grid-template-columns: 6.5rem minmax(0, 1fr); align-items: baseline; gap: .3rem 1rem; }
  .entries dt { grid-column: 1; margin: 0; }
  .entries dd { grid-column: 2; }
}
@media (width >= 44rem), (width >= 30rem) and (height < 30rem) {
  .panel { display: grid; grid-template-columns: minmax(0, 2fr) minmax(0, 3fr); align-items: start; }
  .situation, .answer { height: auto; max-height: var(--room); }
  .situation { align-self: stretch; border-right: 1px solid var(--line); }
  .answer { padding: .75rem .75rem 0; border: 0; }
}
/* A small window gives its room to the answer: the chosen conditions take one row, which scrolls sideways. */
@media screen and (width < 24rem), screen and (height < 30rem) {
  #chosen { flex-wrap: nowrap; max-height: none; margin-top: .2rem; scrollbar-width: thin; }
  #chosen button { max-width: none; white-space: nowrap; }
  #verdict, #trial { font-size: .9rem; line-height: 1.3; }
}
@media screen and (width < 64rem) and (height < 30rem) {
  html { scroll-padding-top: .5rem; }
  .has-script nav { position: relative; }
  .panel { --bar: 0rem; }
}
@media screen and (width >= 64rem) {
  :root { --bar: 0rem; }
  body { display: grid; grid-template-columns: 15rem minmax(0, 58rem); grid-template-rows: auto 1fr auto; justify-content: center; column-gap: 2.5rem; }
  nav { position: sticky; top: 0; display: block; grid-row: 1 / 4; height: 100vh; margin: 0; padding: 1.25rem .25rem; overflow-y: auto; border: 0; }
  nav summary { margin-top: .5rem; color: var(--quiet); }
  .kicker { display: block; margin: 1.25rem 0 -.6rem; color: var(--quiet); font-size: .8rem; font-weight: 600; letter-spacing: .07em; text-transform: uppercase; }
}
@media (width >= 64rem) and (not (any-pointer: coarse)) {
  :root { --target: 2rem; }
}
@media print {
  body { padding: 0; background: none; font-size: 10.5pt; }
  nav, button, #try-it, #searched { display: none; }
  h2, h3, h4 { break-after: avoid; }
  ::details-content { content-visibility: visible; }
}
`;var li;function ui(e){return`'sha256-${btoa(String.fromCharCode(...Q.Tn(Q.En(e))))}'`}function J(e,t,n=e.toLowerCase().replace(` `,`-`)){return{id:n,title:e,body:t}}function di({anchor:e,title:t,parts:n},r){let i=t===void 0?3:4,a=(e,t)=>t!==void 0&&P(e,t),o=n.map(e=>{let t=e.title===void 0?i:i+1,n=e.dossiers.map(e=>[(e=>r.unchecked.stories.get(e)?.map(e=>j`<p class="story" data-found>${ea(e)}</p>`))(e.requirement),function(e,t,n){let{requirement:r,status:i,findings:a,warnings:o,proves:s}=e,c=o.filter(Q.Wt),l=o.filter(e=>!Q.Wt(e)),u=i===`warning`&&c.length>0?N(`warn`,`Open question`):sr[i],d=Q.ri(r)&&O(r)===`must`,f=!d&&r.condition.kind!==`constant`&&n.tryRules([r],`a case in which ${r.id} applies`),p=[[`To settle`,U([...a,...c],n)],[`Warning`,U(l,n)],...W(r),[`Helps prove`,s.length>0?[n.toEach(s)]:[]],...d?function(e,t){let{accepted:n,rejected:r}=t.illustrations.get(e)??{},i=n=>t.say(`${Q._t(e,n)} `),a=n&&[i(n),t.trySituation(n,[e],`the case that ${e.id} allows`)],o=r&&[i(r),t.tryOutcome(r,[e],`the case that ${e.id} rules out`)];return[[`Allows`,a?[a]:[]],[`Rules out`,o?[o]:[]]]}(r,n):[]];return H(r,t,[cr[O(r)],u,f],p,n)}(e,t,r)]);return j`<div class="part" data-group="${e.title}">${a(i,e.title)}${n}</div>`});return j`<div class="chapter" id="${e}" data-group="${t}">${a(3,t)}${o}</div>`}function ea(e){let[t=``]=/^[^:]{1,60}:(?= )/.exec(e)??[];return[t&&j`<strong>${t}</strong>`,e.slice(t.length)]}function ta({id:e,title:t,chapters:n=[]}){let r=n.filter(e=>e.title!==void 0).map(e=>j`<li><a href="#${e.anchor}">${e.title} ${na(e)}</a></li>`);return j`<li><a href="#${e}">${t}</a>${r.length>0&&j`<ul>${r}</ul>`}</li>`}function na({dossiers:e}){return e.some(({status:e})=>e===`conflict`)?N(`bad`,`Conflict`):e.some(({findings:e,warnings:t})=>e.length>0||t.some(Q.Wt))&&N(`warn`,`Question`)}const ra=/^(.*?)(?:\.ears)?(?:\.\w+)?#/,ia=/\s(?=(?:GIVEN|WHEN|THEN|AND|BUT|Given|When|Then|then|And|But)\b)/;function aa(e){let t=e.description&&`: ${Y(e.description)}`;return`**${n.c(Q.zr(e))}** (${e.lifeCycle?`mode`:e.role}, ${n.c(Q.Nr(e))})${t}`}function oa({title:e,items:t},r){let i=e!==void 0&&`**Topic:** ${Y(e)}`,a=t.map((e,t)=>function(e,t){let{inference:r,notes:i}=e,a=n.c(e.id.replace(ra,(e,t)=>(e=>`${Z(e.replace(/[^a-z\d]+/gi,`-`))}-`)(t))),o=[`why`,`overrides`].flatMap(e=>Q.Cn(i,e).map(t=>`${e}: ${n.c(t.text)}`));if(r?.scenario)return`
##### ${a}

${n.n([...e.sentence.split(ia).map(n.c),...o])}
`;let s=r?sa(e):function(e){let{clauses:t,response:n,slips:r,origin:i,layout:a}=e,o=`${ca(t)}${t.some(({keyword:e})=>e===`if`)?`THEN `:``}THE SYSTEM`;return r.some(({kind:e})=>Q.qt(e))?X(`${o} ${Q.Ni(i.passage.text.slice(a.verb,i.end))}`):e.freeText===``?sa(e):X(`${o} shall ${Q.Lr(n)}.`)}(Q.tr(e));return[`${t}**${a}** ${n.c(s)}`,...o].join(`
${` `.repeat(t.length)}- `)}(e,`${t+1}. `));return n.t(`### Requirement ${r+1}`,i,`#### Acceptance Criteria`,a.join(`
`).trim())}function Y(e){return n.c(`“${e.replace(/[“”]/g,`"`)}”`)}function sa({sentence:e,clauses:t,layout:n,system:r,inference:i,leadIns:a=[]}){let o=i?.borrowed.length?t.slice(0,t.length-n.clauses.length):a.flatMap(e=>e.clauses),s=e.replace(/^it\s/i,()=>`the ${r} `);return ca(o)+X(s.replace(/(?<=^|,\s)(?:while|when|if|where|then)\b/gi,Z))}function ca(e){return e.map(({keyword:e,condition:t})=>`${Z(e)} ${Q.Fr(t)}, `).join(``)}function X(e){return e.replace(/\b(?:the system )?(?:shall|must)(?: not)?\b/i,e=>Z(e).replace(`MUST`,`SHALL`))}function Z(e){return e.toUpperCase()}const la=new Map([[`kiro`,function(e){let{path:t,inferred:r,declarations:i,assumptions:a,requirements:o,guarantees:s}=e,c=r?[]:i.filter(({partOf:e})=>!e),l=(e,t)=>t.length>0&&n.t(`## ${e}`,n.n(t.map(({id:e,sentence:t})=>n.c(`${e}: ${t}`))));return`${n.t(`# Requirements Document`,`## Introduction`,`${Y(C(e))} has ${Q.ki(o.length,`requirement`)}, exported from ${n.r(t)}.`,c.length>0&&`## Glossary`,n.n(c.map(aa)),`## Requirements`,...w(e).map(oa),l(`Assumptions`,a),l(`Guarantees`,s))}
`}],[`csv`,(e,t)=>function(e){let t=nt(e).map(e=>Object.values(it).map(t=>t(e).map(Q.xt).join(`
`).trim())),n=oe(t,{record_delimiter:`windows`,quoted:!0,escape_formulas:!0});return`${Object.keys(it).join()}\r
${n}`}($(e,t))],[`gherkin`,(e,t)=>function(e,t){return[`Feature: ${C(e)}`,...i(e)?[]:[`  The spec is large, so each scenario gives only the names that its requirement mentions.`],...[...t].flatMap(([e,t])=>dt(e,t))].map(e=>`${Q.xt(e)}
`).join(``)}(e,a(e,t))],[`html`,async function(e,n){let{PAGE_SCRIPT:r}=await Promise.resolve().then(()=>require("./_page-script.js"));return function(e,n,r){let{spec:i}=e,a=C(i),o=nt(e),s=new ar(i,n),c=function(e,n,r){let{spec:i,warnings:a,guarantees:o=[],lifeCycles:s=[]}=e,c=Q.wi(a,S),l=new Map(o.map(e=>[e.guarantee,e])),u=i.guarantees.map(e=>function(e,t,n,r){let i=n.filter(e=>e!==t),a=[[`Result`,t?[function(e,t){let{guarantee:n}=e;if(e.status===`open`){let r=t.trySituation(e.counterexample,[n],`the case that breaks ${n.id}`);return j`${rn(Q.Jt(e),n=>t.say(n,e.story&&Q.qn(e.story)))} ${r}`}let r=e.status===`proven`&&!e.isOverStories?e.by:[];return r.length>0?j`It follows from ${t.toEach(r)}.`:t.say(Q.Yt(e))}(t,r)]:[]],[`Warning`,U(i,r)],...W(e)];return H(e,3,t?lr[t.status]:sr.unfinished,a,r)}(e,l.get(e),c.get(e)??[],r)),d=s.map(e=>dr(e,r)),f=n.map(e=>di(e,r)),p=i.assumptions.map(e=>function(e,t,n){return H(e,3,!1,[[`Warning`,U(t,n)],...W(e)],n)}(e,c.get(e)??[],r)),m=Q.jt(i).map(e=>function(e,t){return j`<article class="card" data-found>
    <header>${P(3,Q.Oi(Q.zr(e)))}</header>
    ${I([[`Meaning`,e.description?[e.description]:[]],[`Values`,[j`${e.lifeCycle?`The system keeps`:ur[e.role]}: ${t.say(Q.Nr(e))}`]],[`Default`,e.default===void 0?[]:[Q.Oi(Q.Or([{of:e,value:e.default}]))]],[`Also called`,e.synonyms?.map(({wording:e})=>e)??[]],...W(e)])}
  </article>`}(e,r)),h=(e,t)=>e.length>0&&[t&&j`<p>${t}</p>`,e];return[J(`Open questions`,function(e,n){let{spec:r,findings:i,warnings:a,stopped:o}=e,s=i.filter(e=>e.kind===`conflict`),c=Q.wi(i,({kind:e})=>e===`conflict`?[]:[e]),l=G(e),u=t.t(s).map(e=>n.say(Q.Un(e,s.length))),d=new Set([...r.requirements,...r.guarantees,...r.assumptions]),f=a.flatMap(e=>S(e).some(e=>d.has(e))?[]:[n.describe(e)]),p=e=>j`${n.describe(e)} ${q(e,n)}`,m=e=>function(e,t){let n=e.kind===`guarantee`?e.counterexample:`situation`in e?e.situation:[];return j`${t.describe(e)} <span class="quiet">${t.say(Q.Bt(e),Q.Gt(e))}</span>
    ${n.length>0&&t.trySituation(n,Q.Gt(e),Q.Ht(e))}`}(e,n);return j`
    ${i.length+l.length===0&&j`<p>${o?`The check did not finish, so there may be some.`:`The check found none.`}</p>`}
    ${u.length>0&&ii(`Decide these first`,u)}
    ${s.slice(0,50).map(e=>function(e,t){let{members:n}=e,{headline:r,when:i,demands:a,example:o,story:s}=Q.Kn(e),c=j`<ul>${n.map((e,n)=>j`<li>${t.to(e)} demands that ${t.say(a[n]??``)}.</li>`)}</ul>${o!==``&&j`<p>For example: ${t.say(o)}.</p>`}`;return j`<article class="card bad" data-found>
    <header><h3>${t.say(r,n)}</h3>${N(`bad`,`Conflict`)}</header>
    <p class="with-button"><span>This happens ${t.say(i)}.</span> ${q(e,t)}</p>
    ${oi(e,t)}
    ${s&&j`<div>${rn(s,e=>t.say(e))}</div>`}
    ${function(e,t){let{question:n}=Q.Kn(e),r=Q.Ot(e),i=e=>e.kind===`override`?e.loser:e.kind===`assume`||e.member,a=r.filter(e=>e.kind!==`drop`&&i(e)!==i(r[0]??e)).slice(0,1),o=[...new Set([...r.slice(0,1),...a,...r])].map(n=>ai(e,n,t)),s=o.slice(2);return o.length===0?j`<p><strong>${n}</strong></p>`:j`<p><strong>${n}</strong> Any one of these clears the clash.</p>
    <ul class="options">${o.slice(0,2)}</ul>
    ${s.length>0&&an(Q.ki(s.length,`more option`),j`<ul class="options">${s}</ul>`)}`}(e,t)}
    ${n.every(Q.ri)&&an(`Why they clash`,c)}
  </article>`}(e,n))}
    ${K(`The other conflicts`,s.slice(50).map(p))}
    ${l.slice(0,50).map(e=>function(e,t){let n=Q.Gt(e);return j`<article class="card warn" data-found>
    <header><h3>${t.say(`${Q.kr(n)} may disagree`,n)}</h3>${N(`warn`,`Question`)}</header>
    <p class="with-button"><span>${t.describe(e)}</span> ${q(e,t)}</p>
    ${oi(e,t)}
  </article>`}(e,n))}
    ${K(`The other questions`,l.slice(50).map(p))}
    ${[...c].map(([e,t])=>K(Q.Vt(e).heading,t.map(m)))}
    ${K(`Also worth knowing`,f)}`}(e,r),`questions`),J(`Try it`,function(e,t){let{boxes:n,parts:r,within:i}=ni(e),a=new Map;for(let e of n){let t=j`<input type="checkbox" data-clause="${B(e)}" autocomplete="off">`,n=[...Q.ci(e.condition)].find(e=>r.has(e));Q.xi(a,n,ti(t,Q.Fr(e.condition)))}let o=e=>r.has(e)?a.get(e)??[]:[function(e,t){let{index:n,type:r}=e,i=Q.Oi(Q.Ir(e)),a=j`data-driver="${n}" autocomplete="off"`;switch(r.kind){case`bool`:return ti(j`<input type="checkbox" ${a}>`,i,t&&`Part of “${Q.Fr(t)}”`);case`int`:return j`<label><span>${i} <span class="quiet">(${ei(e,r)})</span></span>
        ${!Q.ii(e)&&e.description&&j`<small>${e.description}</small>`}
        <input type="text" ${a} autocapitalize="off" spellcheck="false"></label>`;case`enum`:return j`<label for="driver_${n}">${i}</label><select id="driver_${n}" ${a}>${Q.fi(e).map((e,t)=>j`<option value="${t}">${e}</option>`)}</select>`}}(e,i.get(e))],s=e=>e.flatMap(o).map(e=>j`<div data-found>${e}</div>`),c=e.declarations.filter(e=>Q.ni(e)&&(!r.has(e)||a.has(e))),l=s(c).length,u=l>10,d=[...function(e,t){let n=new Set(e),r=new Map;for(let{title:e=``,dossiers:i}of t.length>1?t:[])for(let t of Q.li(i.map(({requirement:e})=>e)))n.delete(t)&&Q.xi(r,e,t);for(let e of n)Q.xi(r,`${Q.Oi(e.role)}s`,e);return r}(u?c:[],t)].map(([e,t])=>j`<details open data-group="${e}"><summary>${e}</summary>${s(t)}</details>`),f=j`<div class="filter">
    <input type="text" id="filter" aria-label="Filter the conditions" placeholder="Filter ${l} conditions" autocomplete="off">
    <p id="filtered" class="quiet" aria-live="polite"></p>
    <a class="skip" href="#verdict">Skip to the answer</a>
  </div>`;return j`
    <noscript><p>This part needs JavaScript. The rest of the page does not.</p></noscript>
    <p class="needs-script">Describe a situation, and see what the requirements demand. ${c.some(Q.ii)&&`Conditions were taken from the wording. Two may mean the same, or never be true together, and each triggers only the sentences that use its words.`}</p>
    <div id="panel" class="panel needs-script">
      <div class="situation" role="group" aria-label="The situation">
        ${u&&f}
        <div id="drivers">
          ${u?d:s(c)}
          ${c.length===0&&j`<p class="quiet">These requirements have no conditions to set.</p>`}
        </div>
      </div>
      <div class="answer">
        <p id="verdict" role="status" tabindex="-1"></p>
        <div id="chosen" role="group" aria-label="The chosen conditions"></div>
        <div id="trial" role="region" aria-label="What applies" tabindex="0"></div>
      </div>
    </div>`}(i,n)),J(`Guarantees`,h(u,`What the requirements are meant to ensure, taken together.`)),J(`Life cycles`,h(d,`Where no requirement moves it, each of these stays as it is.`)),{...J(`Requirements`,h(f)),chapters:n},J(`Assumptions`,h(p,`Situations that these rule out were not checked.`)),J(`Glossary`,F(r.unchecked.glossary.map(ea))),J(`Terms`,h(m))]}(e,function(e,t){let n=new Map(t.map(e=>[e.requirement,e])),r=C(e),i=w(e).map(({trail:e,items:t})=>({trail:e[0]?.text===r?e.slice(1):e,dossiers:t.flatMap(e=>n.get(e)??[])})),[a]=i,o=e=>i.every(({trail:t})=>t.length>e+1&&t[e]===a?.trail[e]),s=0;for(;a&&o(s);)s++;let c=[];for(let{trail:e,dossiers:t}of i){let[n,...r]=e.slice(s),i={title:r.map(({text:e})=>e).join(` › `)||void 0,dossiers:t},a=c.at(-1);a&&a.head===n?a.parts.push(i):c.push({head:n,parts:[i]})}return c.map(({head:e,parts:t},n)=>({anchor:`chapter_${n+1}`,title:e?.text??(c.length>1?r:void 0),parts:t,dossiers:t.flatMap(e=>e.dossiers)}))}(i,o),s).filter(({body:e})=>e!==!1),l=`default-src 'none'; script-src ${ui(r)}; style-src ${ui(ci)}; base-uri 'none'`;return j(li||=function(e,t){return t||=e.slice(0),Object.freeze(Object.defineProperties(e,{raw:{value:Object.freeze(t)}}))}([`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="`,`">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>`,`: review of the requirements</title>
<style>`,`</style>
</head>
<body>
<nav aria-label="Search and contents">
  <div class="needs-script" role="search">
    <input type="search" id="search" aria-label="Search the requirements" placeholder="Search" autocomplete="off">
  </div>
  <details id="contents" open><summary>Contents</summary><ul>`,`</ul></details>
</nav>
<header>
  <p class="kicker">Review of the requirements</p>
  <h1>`,`</h1>
  `,`
</header>
<main>
<p id="searched" aria-live="polite"></p>
`,`
</main>
<footer>
  <p>Made by ears-review from `,`. `,` The check compares the requirements with each
  other. It cannot tell whether they are the right ones, or whether a system keeps them, and it ran none of the commands named here.</p>
</footer>
<script type="application/json" id="rulebook">`,`<\/script>
<script type="module">`,`<\/script>
</body>
</html>
`]),l,a,new A(ci),c.map(ta),a,function(e,t){let{spec:n,guarantees:r=[]}=e,i=r.filter(({status:e})=>e===`proven`).length,a=t.filter(({signatures:e})=>e.some(({isCurrent:e})=>e)).length,o=(e,t)=>j`<div><dt>${e}</dt><dd>${t}</dd></div>`,[s,c]=function(e){let{spec:t,findings:n,stopped:r}=e,i=n.filter(({kind:e})=>e===`conflict`).length;if(i>0)return[`bad`,`Some requirements contradict each other. The check found ${Q.ki(i,`conflict`)}.`];if(r)return[`warn`,`These requirements were not checked in full.`];if(t.requirements.length===0)return[`warn`,`This file has no requirements, so nothing was checked.`];let[a,o]=[si(e),Q.Lt(t).length],s=o>0||!t.requirements.every(Q.ri)?`No ${G(e).length>0?`certain `:``}contradiction was found in the sentences that could be compared.`:`These requirements can all be kept, in every situation${t.assumptions.length>0?` that the assumptions allow`:``}.`,c=Q.Dt(a>0&&`The check raised ${Q.ki(a,`open question`)}.`,o>0&&`${Q.ki(o,`sentence`)} could not be read.`);return[c?`warn`:`good`,Q.Dt(s,c)]}(e);return j`<p class="verdict ${s}">${c} ${Q.Et(e)}</p>
    <dl class="figures">
      ${o(`Requirements`,t.length)} ${o(`Open questions`,si(e))}
      ${n.guarantees.length>0&&o(`Guarantees proven`,`${i} of ${n.guarantees.length}`)}
      ${t.some(({signatures:e})=>e.length>0)&&o(`Confirmed as written`,`${a} of ${t.length}`)}
    </dl>`}(e,o),c.map(e=>j`<section id="${e.id}" data-group><h2>${e.title}</h2>${e.body}</section>`),Q.Kr(i.path),Q.Tt(e),new A(function(e){let t=new Map(e.requirements.map((e,t)=>[e,t])),n=e.disputes.map(e=>({...e,members:e.members.map(e=>t.get(e))}));return B({...e,disputes:n})}(tn(e,s.unchecked))),new A(r)).source}($(e,n),a(e,n,`round`),r)}]]),ua=Q.ji([...la.keys()],`or`),e={synopsis:`[--json] SPEC --format FORMAT [--out FILE] [--time-limit SECONDS]`,description:`Prints the spec for other readers and tools. It exits 0 whatever the findings, so use lint as the gate.`,operands:Q.st,flags:{format:{value:`FORMAT`,help:ua},out:{value:`FILE`,help:`Write this file instead, in place of any that is there`},...Q.y},async run(e){let t=e.valueOf(`format`)??``,n=la.get(t);if(!n)throw new Q.ct(`--format must be ${ua}${t&&`, not "${t}"`}`);let i=Q.S(e),{spec:a,checkpoint:o}=Q.a(e);if(i!==void 0&&[...a.files.keys()].some(e=>Q.E(e,i)))throw Q.kt.about(i,`This file is part of the spec, and the export would overwrite it. Choose another name.`);let s=await n(a,o);i!==void 0&&r.n(i,s);let c=Q.Lt(a).map(({place:e})=>`${e.path}:${e.line}: This could not be read as a requirement, so it is not exported as one.`),l=i&&Q.xt(`Wrote ${i}: ${Q.ki(a.requirements.length,`requirement`)}.`),u={ok:!0,spec:a.path,format:t,out:i??``,notes:c,text:s};return e.print(u,[l??s.slice(0,-1)],c.map(Q.xt)),0}};function $(e,t){let n=Q.M(e,t);return t(),n}exports.command=e;