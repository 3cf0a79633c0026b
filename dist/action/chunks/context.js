import { $n as Clocks, An as placeOf, Ar as eventsApart, Bt as delaysOf, Dr as allOf, Gr as numeralText, Gt as momentOf, Hr as scaleOf, Ht as statedOf, Ir as namesIn, Kt as triggersOf, Lr as namesOf, Mt as refersTo, Nr as isDriver, Pr as isInferred, Qr as remembered, Sr as quoted, Tt as asWritten, Ur as commonType, Ut as triggerOf, Vr as withNames, Vt as mapOccurrences, Wr as denseType, Wt as withMoments, Xr as OPPOSITE, Zr as append, cr as normalPath, er as clockIn, f as isAllDeclared, ir as isClock, jn as positionOf, kn as editOf, kt as withOverrides, pn as letterOf, ri as Refusal, rr as draftClock, sr as fileName, tr as clockKeyOf, xr as oneLine, yr as fold, zr as rangeOf } from "./items.js";
// node_modules/@noble/hashes/_u64.js
const fromNumH = (n) => n / 2 ** 32 | 0;
const fromNumL = (n) => n >>> 0;
function setU64FromNum(view, byteOffset, n, isLE) {
	const h = fromNumH(n);
	const l = fromNumL(n);
	view.setUint32(byteOffset, isLE ? l : h, isLE);
	view.setUint32(byteOffset + 4, isLE ? h : l, isLE);
}
// node_modules/@noble/hashes/utils.js
function isBytes(a) {
	return a instanceof Uint8Array || ArrayBuffer.isView(a) && a.constructor.name === "Uint8Array" && "BYTES_PER_ELEMENT" in a && a.BYTES_PER_ELEMENT === 1;
}
const atitle = (title) => title ? `"${title}" ` : "";
function anumber(n, title = "") {
	if (typeof n !== "number") throw new TypeError(atitle(title) + "expected number, got " + typeof n);
	if (!Number.isSafeInteger(n) || n < 0) throw new RangeError(atitle(title) + "expected integer >= 0, got " + n);
	return n;
}
function abool(value, title = "") {
	if (typeof value !== "boolean") throw new TypeError(atitle(title) + "expected boolean, got type=" + typeof value);
	return value;
}
function abytes(value, length, title = "") {
	if (isBytes(value) && (length === void 0 || value.length === length)) return value;
	if (length !== void 0) anumber(length, "length");
	const bytes = isBytes(value);
	const ofLen = length !== void 0 ? ` of length ${length}` : "";
	const got = bytes ? `length=${value.length}` : `type=${typeof value}`;
	const message = atitle(title) + "expected Uint8Array" + ofLen + ", got " + got;
	if (!bytes) throw new TypeError(message);
	throw new RangeError(message);
}
function aexists(instance, checkFinished = true) {
	if (checkFinished !== true && checkFinished !== false) throw new TypeError("\"checkFinished\" expected boolean, got type=" + typeof checkFinished);
	if (instance.destroyed) throw new Error("hash was destroyed");
	if (checkFinished && instance.finished) throw new Error("digest() was already called");
}
function aoutput(out, instance) {
	abytes(out, void 0, "output");
	const min = instance.outputLen;
	if (!(out.length >= min)) throw new RangeError("\"output\" expected length >= " + min);
}
function clean(...arrays) {
	for (let i = 0; i < arrays.length; i++) arrays[i].fill(0);
}
function createView(arr) {
	return new DataView(arr.buffer, arr.byteOffset, arr.byteLength);
}
const hasHexBuiltin = (() => typeof Uint8Array.from([]).toHex === "function" && typeof Uint8Array.fromHex === "function")();
const hexes = Array.from({ length: 256 }, (_, i) => i.toString(16).padStart(2, "0"));
function bytesToHex(bytes) {
	abytes(bytes);
	if (hasHexBuiltin) return bytes.toHex();
	const batch = [];
	let hex = "";
	for (const byte of bytes) {
		batch.push(hexes[byte]);
		if (batch.length === 4096) {
			hex += batch.join("");
			batch.length = 0;
		}
	}
	return hex + batch.join("");
}
function utf8ToBytes(str) {
	if (typeof str !== "string") throw new TypeError("string expected");
	const encoded = new TextEncoder().encode(str);
	try {
		return new Uint8Array(encoded);
	} finally {
		clean(encoded);
	}
}
function _wrapShortHash(stateful, maxLen, direct, onlyDefaultOpts = false) {
	const U8_PROTOTYPE = Uint8Array.prototype;
	const GET_PROTOTYPE = Object.getPrototypeOf;
	const IS_VIEW = ArrayBuffer.isView;
	const HAS_OWN = Object.prototype.hasOwnProperty;
	const GET_TAG = Object.getOwnPropertyDescriptor(GET_PROTOTYPE(U8_PROTOTYPE), Symbol.toStringTag).get;
	const oneShot = (msg, opts) => onlyDefaultOpts && opts !== void 0 || !IS_VIEW(msg) || GET_PROTOTYPE(msg) !== U8_PROTOTYPE || GET_TAG.call(msg) !== "Uint8Array" || HAS_OWN.call(msg, "length") || HAS_OWN.call(msg, "buffer") || HAS_OWN.call(msg, "byteOffset") || HAS_OWN.call(msg, "byteLength") || msg.length > maxLen ? stateful(msg, opts) : direct(msg, msg.length);
	return Object.freeze(Object.assign(oneShot, stateful));
}
function _initHasher(hashC, hashCons, info) {
	const tmp = hashCons(void 0);
	hashC.outputLen = tmp.outputLen;
	hashC.blockLen = tmp.blockLen;
	hashC.canXOF = tmp.canXOF;
	hashC.create = (opts) => hashCons(opts);
	if (info) Object.assign(hashC, info);
	return Object.freeze(hashC);
}
function _createHasher(hashCons, info) {
	const hashC = (msg, opts) => {
		const h = hashCons(opts);
		try {
			return h.update(msg).digest();
		} catch (error) {
			h.destroy();
			throw error;
		}
	};
	return _initHasher(hashC, hashCons, info);
}
const oidNist = (suffix) => ({ oid: Uint8Array.from([
	6,
	9,
	96,
	134,
	72,
	1,
	101,
	3,
	4,
	2,
	suffix
]) });
// node_modules/@noble/hashes/_md.js
var HashMD = class {
	blockLen;
	outputLen;
	canXOF = false;
	padOffset;
	isLE;
	buffer;
	view;
	finished = false;
	length = 0;
	pos = 0;
	destroyed = false;
	constructor(blockLen, outputLen, padOffset, isLE) {
		anumber(blockLen, "blockLen");
		anumber(outputLen, "outputLen");
		anumber(padOffset, "padOffset");
		abool(isLE, "isLE");
		this.blockLen = blockLen;
		this.outputLen = outputLen;
		this.padOffset = padOffset;
		this.isLE = isLE;
		this.buffer = new Uint8Array(blockLen);
		this.view = createView(this.buffer);
	}
	update(data) {
		aexists(this);
		abytes(data);
		const { view, buffer, blockLen } = this;
		const len = data.length;
		let processed = false;
		for (let pos = 0; pos < len;) {
			const take = Math.min(blockLen - this.pos, len - pos);
			if (take === blockLen) {
				if (len - pos < 2 * blockLen && data.byteLength - pos >= blockLen) {
					buffer.set(len === blockLen ? data : data.subarray(pos, pos + blockLen));
					this.process(view, 0);
					buffer.fill(0);
					pos += blockLen;
					processed = true;
					continue;
				}
				const dataView = createView(data);
				for (; blockLen <= len - pos; pos += blockLen) this.process(dataView, pos);
				processed = true;
				continue;
			}
			buffer.set(pos === 0 && take === len ? data : data.subarray(pos, pos + take), this.pos);
			this.pos += take;
			pos += take;
			if (this.pos === blockLen) {
				this.process(view, 0);
				this.pos = 0;
				processed = true;
			}
		}
		this.length += data.length;
		if (processed) this.roundClean();
		return this;
	}
	digestInto(out) {
		aexists(this);
		aoutput(out, this);
		this.finished = true;
		const { buffer, view, blockLen, isLE } = this;
		let { pos } = this;
		buffer[pos++] = 128;
		buffer.fill(0, pos);
		if (this.padOffset > blockLen - pos) {
			this.process(view, 0);
			buffer.fill(0);
		}
		setU64FromNum(view, blockLen - 8, this.length * 8, isLE);
		this.process(view, 0);
		this.roundClean();
		const len = this.outputLen;
		const outLen = len / 4;
		const state = this.get();
		if (len % 4 || outLen > state.length) throw new Error("invalid outputLen");
		for (let i = 0, p = 0; i < outLen; i++, p += 4) {
			const w = state[i];
			if (isLE) {
				out[p] = w;
				out[p + 1] = w >>> 8;
				out[p + 2] = w >>> 16;
				out[p + 3] = w >>> 24;
			} else {
				out[p] = w >>> 24;
				out[p + 1] = w >>> 16;
				out[p + 2] = w >>> 8;
				out[p + 3] = w;
			}
		}
	}
	digest() {
		const { buffer, outputLen } = this;
		this.digestInto(buffer);
		const res = buffer.slice(0, outputLen);
		this.destroy();
		return res;
	}
	_cloneIntoMeta(to) {
		const { buffer, length, finished, destroyed, pos } = this;
		to.destroyed = destroyed;
		to.finished = finished;
		to.length = length;
		to.pos = pos;
		if (pos) to.buffer.set(buffer);
		return to;
	}
	clone() {
		return this._cloneInto();
	}
};
function _primeRoots(out, fn, check) {
	let h = 0;
	for (let p = 2, i = 0; i < out.length; p++) {
		let d = 2;
		while (p % d) d++;
		if (d === p) {
			const w = fn(p) % 1 * 2 ** 32 | 0;
			out[i++] = w;
			h = (h << 5) - h + w | 0;
		}
	}
	if (h !== check) throw new Error("invalid SHA2 constants");
	return out;
}
const SHA256_IV = _primeRoots(new Uint32Array(8), Math.sqrt, -0x5a65adff);
// node_modules/@noble/hashes/sha2.js
const SHA256_K = _primeRoots(new Int32Array(64), Math.cbrt, -366505483);
const SHA256_W = new Int32Array(new ArrayBuffer(64));
let sha256OneShotBusy = false;
function setBig32(out, pos, word) {
	out[pos] = word >>> 24;
	out[pos + 1] = word >>> 16;
	out[pos + 2] = word >>> 8;
	out[pos + 3] = word;
}
const SHA256_S = new Int32Array(8);
function sha256Compress(S, W) {
	let A = S[0], B = S[1], C = S[2], D = S[3], E = S[4], F = S[5], G = S[6], H = S[7];
	let T1 = 0, T2 = 0;
	for (let i = 0; i < 64; i += 2) {
		const j = i & 15;
		let w0 = W[j];
		if (i >= 16) {
			const W15 = W[j + 1 & 15], W2 = W[j + 14 & 15];
			w0 = (w0 + ((W15 >>> 7 | W15 << 25) ^ (W15 >>> 18 | W15 << 14) ^ W15 >>> 3) | 0) + (W[j + 9 & 15] + ((W2 >>> 17 | W2 << 15) ^ (W2 >>> 19 | W2 << 13) ^ W2 >>> 10) | 0) | 0;
			W[j] = w0;
		}
		T1 = ((H + SHA256_K[i] | 0) + w0 | 0) + (G ^ E & (F ^ G)) | 0;
		T1 = T1 + ((E >>> 6 | E << 26) ^ (E >>> 11 | E << 21) ^ (E >>> 25 | E << 7)) | 0;
		T2 = ((A >>> 2 | A << 30) ^ (A >>> 13 | A << 19) ^ (A >>> 22 | A << 10)) + (A & B ^ C & (A ^ B)) | 0;
		H = G;
		G = F;
		F = E;
		E = D + T1 | 0;
		D = C;
		C = B;
		B = A;
		A = T1 + T2 | 0;
		const j1 = i + 1 & 15;
		let w1 = W[j1];
		if (i >= 16) {
			const W15 = W[j1 + 1 & 15], W2 = W[j1 + 14 & 15];
			w1 = (w1 + ((W15 >>> 7 | W15 << 25) ^ (W15 >>> 18 | W15 << 14) ^ W15 >>> 3) | 0) + (W[j1 + 9 & 15] + ((W2 >>> 17 | W2 << 15) ^ (W2 >>> 19 | W2 << 13) ^ W2 >>> 10) | 0) | 0;
			W[j1] = w1;
		}
		T1 = ((H + SHA256_K[i + 1] | 0) + w1 | 0) + (G ^ E & (F ^ G)) | 0;
		T1 = T1 + ((E >>> 6 | E << 26) ^ (E >>> 11 | E << 21) ^ (E >>> 25 | E << 7)) | 0;
		T2 = ((A >>> 2 | A << 30) ^ (A >>> 13 | A << 19) ^ (A >>> 22 | A << 10)) + (A & B ^ C & (A ^ B)) | 0;
		H = G;
		G = F;
		F = E;
		E = D + T1 | 0;
		D = C;
		C = B;
		B = A;
		A = T1 + T2 | 0;
	}
	S[0] = A + S[0] | 0;
	S[1] = B + S[1] | 0;
	S[2] = C + S[2] | 0;
	S[3] = D + S[3] | 0;
	S[4] = E + S[4] | 0;
	S[5] = F + S[5] | 0;
	S[6] = G + S[6] | 0;
	S[7] = H + S[7] | 0;
}
function sha256OneShotCore(input, len, IV, outputLen, W, S) {
	S.set(IV);
	for (let start = 0;; start += 64) {
		const blockLen = Math.min(64, Math.max(0, len - start));
		let pos = 0;
		for (; pos + 4 <= blockLen; pos += 4) {
			const offset = start + pos;
			W[pos >>> 2] = input[offset] << 24 | input[offset + 1] << 16 | input[offset + 2] << 8 | input[offset + 3];
		}
		for (let i = pos >>> 2; i < 16; i++) W[i] = 0;
		let word = 0;
		let shift = 24;
		for (; pos < blockLen; pos++, shift -= 8) word |= input[start + pos] << shift;
		if (len >= start && blockLen < 64) W[pos >>> 2] = word | 128 << shift;
		const last = len - start < 56;
		if (last) W[15] = len * 8;
		sha256Compress(S, W);
		if (last) break;
	}
	const out = new Uint8Array(outputLen);
	for (let pos = 0; pos < outputLen; pos += 4) setBig32(out, pos, S[pos >>> 2]);
	return out;
}
function sha256HashOneShot(input, len, IV, outputLen) {
	const shared = !sha256OneShotBusy;
	const W = shared ? SHA256_W : new Int32Array(16);
	const S = shared ? SHA256_S : new Int32Array(8);
	if (shared) sha256OneShotBusy = true;
	try {
		return sha256OneShotCore(input, len, IV, outputLen, W, S);
	} finally {
		for (let i = 0; i < 16; i++) W[i] = 0;
		for (let i = 0; i < 8; i++) S[i] = 0;
		if (shared) sha256OneShotBusy = false;
	}
}
function sha256Wrap(stateful, IV) {
	const outputLen = stateful.outputLen;
	return _wrapShortHash(stateful, 119, (input, len) => sha256HashOneShot(input, len, IV, outputLen));
}
var SHA2_32B = class extends HashMD {
	S;
	constructor(outputLen, IV) {
		super(64, outputLen, 8, false);
		const S = new Int32Array(8);
		S.set(IV);
		this.S = S;
	}
	get() {
		return this.S;
	}
	_cloneInto(to) {
		(to ||= new this.constructor()).S.set(this.S);
		return this._cloneIntoMeta(to);
	}
	process(view, offset) {
		for (let i = 0; i < 16; i++, offset += 4) SHA256_W[i] = view.getInt32(offset, false);
		sha256Compress(this.S, SHA256_W);
	}
	roundClean() {
		for (let i = 0; i < 16; i++) SHA256_W[i] = 0;
	}
	destroy() {
		this.destroyed = true;
		this.buffer.fill(0);
		for (let i = 0; i < 8; i++) this.S[i] = 0;
	}
};
var _SHA256 = class extends SHA2_32B {
	constructor() {
		super(32, SHA256_IV);
	}
};
const sha256 = sha256Wrap(_createHasher(() => new _SHA256(), oidNist(1)), SHA256_IV);
// src/lint/result.ts
function exitCodeOf(result) {
	if (result.kind === "unreadable") return 2;
	const { findings, stopped } = result.analysis;
	if (stopped) return findings.some(({ kind }) => kind === "conflict") ? 1 : 2;
	return findings.length > 0 ? 1 : 0;
}
function isExact$1({ declarations, requirements }) {
	return declarations.length > 0 && !declarations.some(isInferred) && !requirements.some((it) => it.inference?.proviso);
}
function analysesIn(results) {
	return results.flatMap((result) => result.kind === "analysed" ? result.analysis : []);
}
function ownRulesOf({ requirements, path }) {
	return requirements.filter(({ place }) => place.path === path);
}
function plainRulesIn(spec) {
	return ownRulesOf(spec).filter((rule) => !isAllDeclared(rule));
}
// src/analysis/evidence/v1/conditions.ts
const KEYWORD = "while|whenever|when|if|where|given(?:\\s+that)?|once|as\\s+soon\\s+as|as\\s+long\\s+as";
const LEADING_KEYWORD = new RegExp(`^(?:${KEYWORD})\\b`, "i");
const NEXT_CLAUSE = new RegExp(`(?:,\\s*(?:and\\s+)?|\\s+and\\s+|\\s+)(?=(?:${KEYWORD})\\s)`, "gi");
const DETERMINER = /^(?:the|an?|no|it|they|there|this|that|its|their|all|any|each|every)\s/i;
const FINITE_VERB = /\b(?:is|are|was|were|has|have|does|do|can|cannot|exists?|fails|exceeds|contains)\b/i;
const NEGATION = /^it\s+is\s+not\s+the\s+case\s+that\s+|\bcannot\b|\b(?:ca|wo)n['’]t\b|n['’]t\b|\b(?:no longer|not(?! only\b)|never|no(?! \w+ than\b))\s+|\snot$/i;
const SUBORDINATE = /\b(?:that|which|who|whose|whether|because|so|with|if|when|where|and|or|but)\b|[,;:]/i;
const POSITIVE = new Map(Object.entries({
	cannot: "can",
	"can't": "can",
	"won't": "will",
	no: "some "
}));
const WORD = /[\p{L}\p{N}\p{M}_]+(?:[./@:][\p{L}\p{N}\p{M}_]+)*|[^\s\p{L}\p{N}\p{M},;:.。、"“”'‘’`*–—-]|-(?=\d|-)/gu;
const IGNORED = /^(?:the|an?|do|does|any|some|also|always|shall|must)$/;
const SAME_AS = new Map(Object.entries({
	is: "be",
	are: "be",
	has: "have",
	was: "were",
	its: "their"
}));
function clausesV1(conditions) {
	const { between, bare } = conditions;
	if (between && (/^(?:not\s+)?\S*$|[,;:—]./i.test(between) || /[,;:—]|\s(?:when|if)\s/i.test(bare))) return [];
	const startsClause = (before, next, mark) => before.bare.includes(" ") && (mark.trim() !== "" || /^[A-Z]{2}|^(?:while|when)\s/.test(next.bare));
	return split(conditions, NEXT_CLAUSE, startsClause).filter((clause) => withoutKeyword(clause).text !== "").map((clause) => ({
		keyword: /^(?:while|given|as\s+long|during|in|for)\b/i.test(clause.bare) ? "while" : /^(?:where|if)\b/i.exec(clause.bare)?.[0] ?? "when",
		alternatives: split(withoutKeyword(clause), /,?\s+or\s+/gi, joinsStatements).map((alternative) => split(alternative, /,?\s+(?:and|but)\s+/gi, joinsStatements).map(withoutKeyword).map(atomOf))
	}));
}
function slice({ text, bare }, from, to = text.length) {
	while (from < to && /[\s,;:–—]/.test(text.charAt(from))) from++;
	while (to > from && /[\s,;:.!。–—]/.test(text.charAt(to - 1))) to--;
	return {
		text: text.slice(from, to),
		bare: bare.slice(from, to)
	};
}
function withoutKeyword(words) {
	return slice(words, LEADING_KEYWORD.exec(words.bare)?.[0].length ?? 0);
}
function split(words, separator, accept) {
	const parts = [];
	let from = 0;
	for (const { 0: mark, index } of words.bare.matchAll(separator)) {
		const [before, after] = [slice(words, from, index), slice(words, index + mark.length)];
		if (before.text === "" || after.text === "" || !accept(before, after, mark)) continue;
		parts.push(before);
		from = index + mark.length;
	}
	return [...parts, slice(words, from)];
}
function joinsStatements({ bare: before }, { bare: after }, mark) {
	if (/\b(?:between\s+\S+(?:\s\S+)?|than|at|both|either|whether)$/i.test(before)) return false;
	if (/[A-Z]/.test(mark) && /[a-z]/.test(before + after)) return true;
	const isStatement = (text) => FINITE_VERB.test(text) || (DETERMINER.test(text) ? /^\S+\s+\S.*\s\w+(?:s|ed)\b|^\S+\s+\S+s\s/is : /\s\w+s\b/i).test(text);
	return isStatement(after.split(/\s(?:and|or)\s/i, 1)[0] ?? "") && (isStatement(before) || before.split(/\s+/).length > 2 || /^\S+\s\S+$/.test(before) !== DETERMINER.test(before));
}
function atomOf({ text: typed, bare }) {
	const match = NEGATION.exec(bare);
	const isDenied = match !== null && !SUBORDINATE.test(bare.slice(0, match.index));
	const positive = POSITIVE.get(match?.[0].trim().toLowerCase().replace("’", "'") ?? "") ?? "";
	const text = oneLine(isDenied ? typed.slice(0, match.index) + positive + typed.slice(match.index + match[0].length) : typed);
	return {
		key: foldV1(text),
		text,
		denial: isDenied ? typed : void 0,
		bare
	};
}
function foldV1(text) {
	const plain = text.normalize().replace(/(?<=\d),(?=\d{3}\b)|['’]s\b/g, "");
	const stemOf = (word) => word.length <= 3 || !/^[a-z]+[se]$/.test(word) ? word : word.replace(/(?<![su])s$/, "").replace(/(?<=[sxzho])e$/, "").replace(/ie$/, "y");
	return [...plain.matchAll(WORD)].flatMap(({ 0: typed, index }) => {
		const word = typed.toLowerCase();
		if (typed.length === 1 && plain[index - 1] === "-" && !/\w/.test(plain.charAt(index - 2))) return `-${typed}`;
		if (index > 0 && (typed === "A" && /[a-z]/.test(plain) || "/.:@$#".includes(plain.charAt(index - 1)))) return word;
		return IGNORED.test(word) ? [] : SAME_AS.get(word) ?? word.split("_").map(stemOf).join(" ");
	}).join(" ");
}
// src/analysis/evidence/v1/comparisons.ts
const RELATIONS = [
	["<=", "at most|up to|(?:an? )?maximum of|(?:less|fewer|lower) than or equal to|at or below|within|<=|≤"],
	[">=", "at least|(?:an? )?minimum of|(?:greater|more|higher) than or equal to|at or above|>=|≥"],
	["<", "(?:less|fewer|lower|smaller|shorter) than|below|under|<"],
	[">", "(?:more|greater|higher|larger|longer|bigger) than|above|over|exceeds?|>"],
	["=", "exactly|equal to|equals?|==?"]
];
const NUMBER = "([$€£¥]?)(-?\\d{1,3}(?:,\\d{3}){1,2}|-?\\d{1,8}(?:\\.\\d{1,3})?)(?![\\d]|[.,:/-]\\d)";
const COMPARISON = new RegExp(`(?<![^\\s])(?:(not? )?(?:${RELATIONS.map(([, words]) => `(${words})`).join("|")}) ?|(between) )?${NUMBER}`, "gi");
const UPPER_END = new RegExp(`^\\s*\\S{0,12}? ?and ${NUMBER}`, "i");
const OR_MORE = /^((?: ?\S+)??) or (?:(more|greater|higher|above|over|longer)|less|fewer|lower|below|under)\b/i;
const WORDS = {
	"=": "",
	"!=": "not",
	"<": "less than",
	"<=": "at most",
	">": "greater than",
	">=": "at least"
};
function comparisonV1({ text, bare }) {
	const matches = /\d/.test(bare) ? [...text.matchAll(COMPARISON)] : [];
	const compared = matches.filter((match) => /^[^\d$€£¥-]/.test(match[0]));
	const [match, other] = compared.length > 0 ? compared : matches;
	if (!match || other) return void 0;
	const [whole, not, ...groups] = match;
	const [between, symbol = "", digits = ""] = groups.slice(RELATIONS.length);
	const relation = RELATIONS[groups.slice(0, RELATIONS.length).findIndex(Boolean)]?.[0];
	const [value, before, rest] = [
		Number(digits.replaceAll(",", "")),
		text.slice(0, match.index).trim(),
		text.slice(match.index + whole.length)
	];
	const found = (bounds, after) => {
		const key = `${oneLine(foldV1(before).replace(/\bbe$/, ""))} ${/^within/i.test(whole) ? "within" : ""}#${symbol} ${foldV1(after)}`;
		return before === "" && after === "" ? void 0 : {
			key,
			before,
			after,
			symbol,
			bounds
		};
	};
	if (between) {
		const upper = UPPER_END.exec(rest);
		const top = Number(upper?.[2]?.replaceAll(",", ""));
		return upper ? found([{
			relation: ">=",
			value: Math.min(value, top)
		}, {
			relation: "<=",
			value: Math.max(value, top)
		}], rest.slice(upper[0].length).trim()) : void 0;
	}
	const open = relation ? null : OR_MORE.exec(rest);
	if (open) return found([{
		relation: open[2] ? ">=" : "<=",
		value
	}], oneLine((open[1] ?? "") + rest.slice(open[0].length)));
	return found([{
		relation: not ? OPPOSITE[relation ?? "="] : relation ?? "=",
		value
	}], rest.trim());
}
function spelledV1({ bounds }, all, isDenied) {
	const values = all.flatMap((one) => one.bounds.map(({ value }) => value));
	const scale = [
		1,
		10,
		100
	].find((by) => values.every((value) => Math.abs(value * by - Math.round(value * by)) < 1e-6)) ?? 1e3;
	const varies = new Set(all.map((one) => JSON.stringify([one.bounds, one.before]))).size > 1;
	const [[first], [bound, upper]] = [all, bounds];
	if (!first || !bound || !varies || all.every((one) => one.bounds[0]?.relation === "=") || values.some((value) => Math.abs(value) * scale >= 1e9)) return void 0;
	const { before, after, symbol } = first;
	const measure = before.replace(/\s*\b(?:is|are)$/i, "");
	const isPlain = /^\S*$/.test(after) && (measure !== before || /^the \S+( \S+)?$/i.test(before));
	if (!upper) return `${isPlain ? `${measure} is` : before} ${WORDS[isDenied ? OPPOSITE[bound.relation] : bound.relation]} ${symbol}${Math.round(bound.value * scale) / scale} ${after}`;
	const unit = oneLine(`${symbol} ${after}`);
	const range = `${isPlain ? measure + (unit && ` in ${unit}`) : `the N in “${before} ${symbol}N ${after}”`}${scale > 1 ? ` times ${scale}` : ""} is between ${Math.round(bound.value * scale)} and ${Math.round(upper.value * scale)}`;
	return isDenied ? `not (${range})` : range;
}
// src/analysis/evidence/v1/borrowed.ts
const spellings = new WeakMap();
function borrowedConditionsV1({ provenance }) {
	return borrowedBy(provenance).map(({ keyword, alternatives }) => {
		const known = spellings.get(provenance.file) ?? spellingsOf(provenance.file);
		spellings.set(provenance.file, known);
		return `${keyword} ${alternatives.map((atoms) => {
			const spelled = atoms.map((atom) => spelling(atom, known));
			const text = spelled.map((one) => one.text).join(" and ");
			return alternatives.length > 1 && (atoms.length > 1 || spelled[0]?.isRange) ? `(${text})` : text;
		}).join(" or ")}`;
	});
}
function borrowedBy({ leadIns, said, follows }) {
	return follows && said.flatMap(clausesV1).length === 0 ? allClausesOf(follows) : leadIns.flatMap(clausesV1);
}
function allClausesOf(provenance) {
	return [...borrowedBy(provenance), ...provenance.said.flatMap(clausesV1)];
}
function spellingsOf(file) {
	const [atoms, comparisons] = [new Map(), new Map()];
	for (const atom of file.flatMap(allClausesOf).flatMap(({ alternatives }) => alternatives.flat())) {
		append(atoms, atom.key, atom);
		const comparison = comparisonV1(atom);
		if (comparison) append(comparisons, comparison.key, comparison);
	}
	return {
		atoms,
		comparisons
	};
}
function spelling(atom, { atoms, comparisons }) {
	const isDenied = atom.denial !== void 0;
	const comparison = comparisonV1(atom);
	const compared = comparison && spelledV1(comparison, comparisons.get(comparison.key) ?? [], isDenied);
	if (comparison && compared !== void 0) return {
		text: compared,
		isRange: comparison.bounds.length > 1 && !isDenied
	};
	const { text, denial = text } = atoms.get(atom.key)?.find((other) => other.denial !== void 0 === isDenied) ?? atom;
	return {
		text: denial,
		isRange: false
	};
}
const BORROWED_CONDITIONS = {
	v1: borrowedConditionsV1,
	v2: ({ borrowed }) => borrowed
};
function isFingerprintVersion(version) {
	return Object.hasOwn(BORROWED_CONDITIONS, version);
}
function fingerprintOf(statement, wanted) {
	const inference = "inference" in statement ? statement.inference : void 0;
	const { leadIns = [], clauses = [] } = "clauses" in statement ? statement : {};
	const version = wanted ?? (inference?.borrowed.length || leadIns.length > 0 ? "v2" : "v1");
	const own = clauses.slice(leadIns.flatMap((leadIn) => leadIn.clauses).length).map(({ condition }) => condition);
	const confirmed = version === "v1" && leadIns.length > 0 ? {
		...asWritten(statement),
		condition: allOf(own)
	} : asWritten(statement);
	const declared = namesOf([confirmed]).filter((of) => !isInferred(of) && !isClock(of));
	const borrowed = inference ? BORROWED_CONDITIONS[version](inference) : version === "v1" ? [] : leadIns.map(({ text }) => text);
	const lines = [...[statement.sentence, ...borrowed].map(wordsOf), ...declared.map(nameLine).sort()];
	return `${version}:${bytesToHex(sha256(utf8ToBytes(lines.map((line) => `${line}\n`).join("")))).slice(0, 12)}`;
}
function nameLine({ name, role, type, phrase = name, action = "", as = "", opposite }) {
	return [
		role,
		typeText(type),
		...[
			phrase,
			action,
			as
		].concat(opposite ?? []).map(wordsOf)
	].join("	");
}
function typeText(type) {
	switch (type.kind) {
		case "bool": return "bool";
		case "int": return [
			"int",
			numeralText(type, type.min),
			numeralText(type, type.max),
			...type.unit ? [wordsOf(type.unit.label)] : []
		].join(" ");
		case "enum": return `enum ${type.enumeration.variants.map((variant) => wordsOf(variant).replaceAll(" ", "_")).sort().join(" ")}`;
	}
}
function wordsOf(text) {
	return (text.toUpperCase().toLowerCase().normalize("NFC").replace(/[\u00ad\u200b-\u200d\u2060\ufeff]/g, "").replace(/[‘’]/g, "'").replace(/[“”„]/g, "\"").trimEnd().replace(/\.$/, "").match(/[\p{L}\p{M}\p{N}_]+|\S/gu) ?? []).join(" ");
}
// src/analysis/evidence/notes.ts
const SOURCE_KINDS = [...[
	"standard",
	"regulation",
	"document",
	"interview"
], ...[
	"ticket",
	"code",
	"assumption",
	"model"
]];
function withKey(notes, wanted) {
	return notes.filter(({ key }) => key === wanted);
}
function undressed(text) {
	const opening = /^(?:`+|[*_]{1,3})/.exec(text)?.[0];
	const inner = opening !== void 0 && text.endsWith(opening) ? text.slice(opening.length, -opening.length) : "";
	return inner === "" || inner.includes(opening ?? "") ? text : inner.trim();
}
function kindAndRest({ text }) {
	const [kind = "", ...rest] = text.split(",");
	return [undressed(kind.trim()).toLowerCase(), rest.join(",").trim()];
}
function sourceOf(note) {
	const [given, reference] = kindAndRest(note);
	const kind = SOURCE_KINDS.find((known) => known === given);
	if (!kind) {
		const form = `Write "source: KIND, REFERENCE", where KIND is one of ${SOURCE_KINDS.join(", ")}.`;
		return { fault: given === "" ? `The source has no kind. ${form}` : `${quoted(given)} is no kind of source. ${form}` };
	}
	if (reference === "") return { fault: `The source does not say which ${kind}. Add a comma and a reference.` };
	return {
		kind,
		reference
	};
}
function confirmationOf({ text }) {
	const fields = text.split(",");
	const [date = "", fingerprint = ""] = fields.slice(-2).map((field) => undressed(field.trim()).toLowerCase());
	const who = fields.slice(0, -2).join(",").trim();
	const [, version, digits] = /^(v\d+):(.*)$/.exec(fingerprint) ?? [];
	if (who === "" || version === void 0) return { fault: "A confirmation reads \"confirmed: WHO, DATE, FINGERPRINT\". Let \"ears-review confirm\" write it." };
	if (!isDate(date)) return { fault: `${quoted(date)} is not a date. Write it as YYYY-MM-DD.` };
	if (!isFingerprintVersion(version)) return { fault: `The fingerprint has the unknown version ${quoted(version)}. A newer ears-review may know it.` };
	if (digits?.length !== 12 || /[^\da-f]/.test(digits)) return { fault: `The fingerprint ${quoted(fingerprint)} is damaged. Let "ears-review confirm" write it again.` };
	return {
		who,
		date,
		version,
		fingerprint
	};
}
function isDate(text) {
	const time = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : NaN;
	return !Number.isNaN(time) && new Date(time).toISOString().startsWith(text);
}
function checksOf(notes) {
	const checks = [];
	const orphans = [];
	for (const note of notes) {
		const current = checks.at(-1);
		if (note.key === "verify") checks.push({ verify: note });
		else if (note.key === "fails when" && current) current.failsWhen ??= note;
		else if (note.key === "fails when") orphans.push(note);
	}
	return {
		checks,
		orphans
	};
}
// src/analysis/evidence/directions.ts
const NOT_WRITTEN_YET = /^[`*_]*MISSING\s*(?:[—–:]|-+(?:\s|$))/;
const PLACEHOLDERS = new Set([
	...[
		"",
		"tbd",
		"tba",
		"tbc",
		"t b d",
		"todo",
		"to do",
		"fixme",
		"wip",
		"x",
		"xx",
		"xxx",
		"n a",
		"na",
		"none",
		"nil"
	],
	...[
		"null",
		"nothing",
		"never",
		"unknown",
		"not sure",
		"pending",
		"later",
		"placeholder",
		"not applicable"
	],
	...[
		"determined",
		"defined",
		"decided",
		"confirmed",
		"done",
		"added",
		"written"
	].map((word) => `to be ${word}`),
	...[
		"fill in",
		"fill me in",
		"fill this in"
	]
]);
const PLACEHOLDER_WITH_REMARK = /^(?:tb[acd]|todo|fixme)\s*(?:[:(—–]|-\s)/i;
const WORDS_OF_FAILURE = new Set("fail fails failed failing failure failures error errors errored break breaks broke broken wrong bad incorrect problem problems issue issues unsuccessful not doesnt dont didnt isnt wont cannot".split(" "));
const FILLERS = new Set("it its this that they there the a an any some something anything things when if or and to as in with out of is are was be does do did has have goes go get gets test tests check checks command verification run step work works working pass passes passing succeed succeeds successful occur occurs occurred happen happens expected properly correctly right ok".split(" "));
function directionFaults(notes) {
	const { checks, orphans } = checksOf(notes);
	return [...orphans.map((note) => [note, { status: "orphan" }]), ...checks.flatMap(faultsOf)];
}
function isUnwritten({ verify }) {
	return NOT_WRITTEN_YET.test(verify.text);
}
function faultsOf(check) {
	const { verify, failsWhen } = check;
	const command = undressed(verify.text);
	if (isUnwritten(check)) return [];
	if (command === "") return [[verify, {
		status: "malformed",
		fault: "The \"verify\" note names no command."
	}]];
	if (!failsWhen) return [[verify, {
		status: "missing",
		command
	}]];
	const statement = undressed(failsWhen.text);
	const status = statusOf(statement);
	return status ? [[failsWhen, {
		status,
		command,
		statement
	}]] : [];
}
function statusOf(statement) {
	if (/^[\s`]*$/.test(statement)) return "empty";
	const words = statement.toLowerCase().replace(/['’]/g, "").match(/[\p{L}\p{N}]+|[=≠✗✘❌]/gu) ?? [];
	if (PLACEHOLDERS.has(words.join(" ")) || PLACEHOLDER_WITH_REMARK.test(statement)) return "placeholder";
	if (/["“`]/.test(statement.replace(/^["“](.*)["”]$/, "$1"))) return void 0;
	const telling = words.filter((word) => !FILLERS.has(word));
	return telling.length > 0 && telling.every((word) => WORDS_OF_FAILURE.has(word)) ? "vacuous" : void 0;
}
// src/analysis/evidence/required.ts
const REQUIRABLE_KEYS = [
	"why",
	"source",
	"confirmed",
	"verify",
	"fails when",
	"intent"
];
const ENTRY = /^(["']?)require\1[ \t]*:/i;
const CONTINUATION = /^(?:$|[\s#\]]|-(?:\s|$))/;
function requiredIn({ frontMatter }) {
	const lines = frontMatter?.text.split("\n") ?? [];
	const start = lines.findIndex((line) => ENTRY.test(line));
	if (!frontMatter || start < 0) return void 0;
	const end = lines.findIndex((line, index) => index > start && !CONTINUATION.test(line) && !ENTRY.test(line));
	const items = lines.slice(start, end < 0 ? void 0 : end).flatMap((line) => line.replace(ENTRY, "").replace(/(?:^|\s)#.*/, "").replace(/^\s*-(?:\s|$)/, "").split(/[[\],]/)).map((item) => item.trim().replace(/^(["'])(.*)\1$/, "$2")).filter((item) => item !== "");
	const line = frontMatter.place.line + start;
	return {
		place: {
			path: frontMatter.place.path,
			line,
			endLine: line
		},
		keys: REQUIRABLE_KEYS.filter((key) => items.some((item) => item.toLowerCase() === key)),
		unknown: items.filter((item) => !REQUIRABLE_KEYS.includes(item.toLowerCase()))
	};
}
// src/analysis/evidence/audit.ts
const BLOCKERS = new Set([
	"required",
	"missing",
	"empty",
	"placeholder",
	"malformed"
]);
function annotatedIn({ enumerations, declarations, assumptions, requirements, guarantees }) {
	return [
		enumerations,
		declarations,
		assumptions,
		requirements,
		guarantees
	].flatMap((list) => list.filter(({ notes }) => notes.length > 0));
}
function signaturesOf(statement) {
	const fingerprints = new Map();
	return withKey(statement.notes, "confirmed").flatMap((note) => {
		const confirmation = confirmationOf(note);
		if ("fault" in confirmation) return [];
		const { version, fingerprint } = confirmation;
		if (!fingerprints.has(version)) fingerprints.set(version, fingerprintOf(statement, version));
		return {
			...confirmation,
			note,
			isCurrent: fingerprint === fingerprints.get(version)
		};
	});
}
function auditOf(spec, file, checkpoint) {
	const isInFile = ({ place }) => place.path === file.path;
	const annotated = annotatedIn(spec).filter(isInFile);
	const { place, keys = [], unknown = [] } = requiredIn(file) ?? {};
	const canBlock = !spec.inferred || keys.length > 0 || annotated.some(({ notes }) => notes.some(isPlainlyOurs));
	const found = [];
	const add = (at, subject, fault) => {
		const severity = canBlock && BLOCKERS.has(fault.status) ? "blocker" : "warning";
		found.push({
			kind: "evidence",
			place: at,
			subject,
			severity,
			...fault
		});
	};
	if (place && unknown[0] !== void 0) add(place, void 0, {
		status: "malformed",
		fault: `"require" lists ${quoted(unknown[0])}, which is none of ${REQUIRABLE_KEYS.join(", ")}.`
	});
	for (const requirement of keys.length > 0 ? spec.requirements.filter(isInFile) : []) for (const key of lackingIn(requirement, keys)) add(requirement.place, requirement, {
		status: "required",
		key
	});
	for (const subject of annotated) {
		checkpoint();
		for (const [note, fault] of faultsIn(subject)) add(note.place, subject, fault);
	}
	return found;
}
function isPlainlyOurs({ key, text }) {
	return key === "fails when" || key === "confirmed" && /\bv\d+:/.test(text);
}
function lackingIn({ notes }, keys) {
	return keys.filter((key) => withKey(notes, key).every(({ text }) => text === ""));
}
function faultsIn(subject) {
	const malformed = subject.notes.flatMap((note) => {
		const read = note.key === "source" ? sourceOf(note) : note.key === "confirmed" ? confirmationOf(note) : void 0;
		if (read && "fault" in read) return [[note, {
			status: "malformed",
			fault: read.fault
		}]];
		if (note.key !== "confirmed" || "sentence" in subject) return [];
		return [[note, {
			status: "malformed",
			fault: "A declaration cannot be confirmed. Confirm the requirements that use it."
		}]];
	});
	const stale = ("sentence" in subject ? signaturesOf(subject) : []).filter(({ isCurrent }) => !isCurrent).map(({ note, who, date }) => [note, {
		status: "stale",
		who,
		date
	}]);
	return [
		...malformed,
		...stale,
		...directionFaults(subject.notes)
	];
}
// src/analysis/evidence/waivers.ts
var BadWaivers = class extends Error {
	mistakes;
	constructor(notes) {
		super("A waiver needs a reason. Write it as \"waive: KIND, REASON\", with your own words for REASON.");
		this.mistakes = notes.map(({ place: { path, line }, column }) => ({
			path,
			line,
			column,
			message: this.message
		}));
	}
};
function requireReasons(waivers, isExcused) {
	const unexplained = waivers.filter(({ reason, note }) => !isReason(reason, () => isExcused(note)));
	if (unexplained.length > 0) throw new BadWaivers(unexplained.map(({ note }) => note));
}
function isReason(text, mayBePlaceholder = () => false) {
	return /[\p{L}\p{N}]/u.test(text) && (!/^\W*(?:(?:your |the )?reason(?: here)?|tb[acd]|todo|fixme|n\/a|x+)\W*$/i.test(text) || mayBePlaceholder());
}
function waiversIn(spec) {
	return annotatedIn(spec).flatMap(waiversUnder);
}
function waiversUnder(subject) {
	return waiversAmong(subject.notes).map((waiver) => ({
		...waiver,
		subject
	}));
}
function waiversAmong(notes) {
	return withKey(notes, "waive").map((note) => {
		const [written, reason] = kindAndRest(note);
		const [, waives = written, other] = /^(conflict|question)s? with (.+)/.exec(written) ?? [];
		return {
			note,
			waives,
			other: other?.replace(/[`"“”]/g, ""),
			reason
		};
	});
}
function isAimedAt({ other, note }, statement) {
	return other !== void 0 && refersTo(other, note.place.path, statement);
}
// src/syntax/mistakes.ts
const LONGEST_FIXED_LINE = 4e3;
function mistakeOf(passage, { offset, message, fix, isTolerable }) {
	const mistake = {
		path: passage.path,
		...positionOf(passage, offset),
		message,
		...isTolerable && { isTolerable }
	};
	if (!fix) return mistake;
	const place = placeOf(passage, fix);
	if ((passage.lines[place.line - 1]?.length ?? 0) > LONGEST_FIXED_LINE) return mistake;
	const [start, end] = [positionOf(passage, fix.start), positionOf(passage, fix.end, "before")];
	return start.line === end.line && end.column - start.column > fix.end - fix.start ? mistake : {
		...mistake,
		fix: editOf(passage, place, [fix])
	};
}
function unlessRefused(path, work) {
	try {
		return { value: work() };
	} catch (error) {
		if (!(error instanceof Refusal)) throw error;
		return { mistake: {
			path,
			line: error.line,
			column: error.column,
			message: error.message
		} };
	}
}
function whereIs(place, seenFrom) {
	return place.path === seenFrom ? `line ${place.line}` : `line ${place.line} of ${place.path}`;
}
// src/binding/declared/id-register.ts
var IdRegister = class {
	#files = new Map();
	#repeats = [];
	#home;
	constructor(entries, home) {
		this.#home = home;
		for (const entry of entries) {
			const uses = this.#usesIn(entry);
			if (entry.kind === "declaration" || entry.borrowsId) continue;
			const owner = uses.get(entry.id)?.owner;
			if (!owner) uses.set(entry.id, {
				owner: entry,
				statements: []
			});
			else {
				const message = `The id ${entry.id} is taken, on line ${positionOf(owner.passage, owner.start).line}. Give each statement its own.`;
				this.#repeats.push(mistakeOf(entry.passage, {
					offset: entry.start,
					message
				}));
			}
		}
	}
	has(entry) {
		return this.#usesIn(entry).has(entry.id);
	}
	add(entry, statement) {
		const uses = this.#usesIn(entry);
		if (!uses.get(entry.id)?.statements.push({
			entry,
			statement
		})) uses.set(entry.id, { statements: [{
			entry,
			statement
		}] });
	}
	settle() {
		const prefixes = prefixesOf(new Set(this.#files.keys()), this.#home);
		for (const [path, uses] of this.#files) {
			const prefix = prefixes.get(path) ?? "";
			for (const { statements } of uses.values()) {
				let letters = 0;
				for (const { entry, statement } of statements) {
					let { id } = entry;
					while (statements.length > 1 && entry.borrowsId && uses.has(id)) id = entry.id + letterOf(letters++);
					statement.id = prefix + id;
				}
			}
		}
		return this.#repeats;
	}
	#usesIn({ passage: { path } }) {
		let uses = this.#files.get(path);
		if (!uses) this.#files.set(path, uses = new Map());
		return uses;
	}
};
function prefixesOf(paths, home) {
	const uses = new Map();
	for (const path of paths) uses.set(fileName(path), (uses.get(fileName(path)) ?? 0) + 1);
	const shortest = (path) => uses.get(fileName(path)) === 1 ? fileName(path) : path;
	return new Map([...paths].map((path) => [path, path === home ? "" : `${shortest(path)}#`]));
}
// src/analysis/plain/projects.ts
const TOOL_FOLDER = /(?:^|\/)(?:\.kiro|openspec|\.specify)\//;
const ARCHIVE = /(?:^|\/)openspec\/changes\/archive\//;
const CAPABILITY = /(?:^|\/)openspec\/(?:changes\/([^/]+)\/)?specs\/(.+)\/[^/]+$/;
const PROJECT_ENTRY = /^["']?project["']?[ \t]*:[ \t]*["']?([^"'#\n]*[^"'#\s])/im;
function projectsOf(specs) {
	return allProjectsOf(specs).filter(({ length }) => length > 1);
}
function allProjectsOf(specs) {
	const current = specs.filter(({ inferred, path }) => inferred && !ARCHIVE.test(normalPath(path)));
	const rootOf = ({ path }) => {
		const match = TOOL_FOLDER.exec(normalPath(path));
		return match ? normalPath(path).slice(0, match.index) : void 0;
	};
	const roots = [...new Set(current.flatMap((spec) => rootOf(spec) ?? []))].sort((a, b) => b.length - a.length);
	const projects = new Map();
	for (const spec of current) {
		const name = PROJECT_ENTRY.exec(spec.files.get(spec.path)?.frontMatter?.text ?? "")?.[1];
		const root = rootOf(spec) ?? roots.find((folder) => normalPath(spec.path).startsWith(`${folder}/`)) ?? "";
		append(projects, name === void 0 ? `folder ${root}` : `name ${name.toLowerCase()}`, spec);
	}
	return [...projects.values()];
}
function replacementsIn(specs) {
	const placeOf = ({ path }) => {
		const [, change, capability] = CAPABILITY.exec(normalPath(path)) ?? [];
		return {
			change,
			capability
		};
	};
	const places = new Map(specs.map((spec) => [spec, placeOf(spec)]));
	const replaced = new Map();
	for (const [spec, { change, capability }] of places) {
		if (change === void 0) continue;
		const headings = remembered(replaced, change, () => new Set());
		for (const heading of replacedHeadings(spec)) headings.add(`${capability ?? ""}\n${heading}`);
	}
	return (spec, headings, by) => {
		const [own, change] = [places.get(spec), places.get(by)?.change];
		if (change === void 0 || own?.change !== void 0) return false;
		return headings.some((heading) => replaced.get(change)?.has(`${own?.capability ?? ""}\n${nameIn(heading)}`));
	};
}
function replacedHeadings({ files, path }) {
	let section;
	return (files.get(path)?.lines ?? []).flatMap((line) => {
		if (/^##\s/.test(line)) section = /^##\s+(modified|removed|renamed)\b/i.exec(line)?.[1]?.toLowerCase();
		const name = section === "removed" || section !== void 0 && /^(?:###\s+|\W*FROM:\W*)requirement:/i.test(line) ? /^(?:[\s*+`#>-]|\d+[.)]\s|FROM:)*(.+)/i.exec(line)?.[1] : void 0;
		return name === void 0 ? [] : nameIn(name);
	});
}
function nameIn(heading) {
	return fold(heading.replace(/[`*]/g, "").replace(/^requirement:/i, ""));
}
// src/binding/declared/clocks.ts
function clocksFor(statements, known = []) {
	const mentioned = [...known, ...statements.flatMap((it) => namesInOrder(it)).filter(isClock)];
	if (mentioned.length === 0) return [];
	const clocks = new Clocks(mentioned);
	const amounts = new Map();
	for (const clock of new Set(mentioned)) for (const it of writtenIn(clock)) append(amounts, clockKeyOf(clock), it);
	const amountsOf = (clock) => amounts.get(clockKeyOf(clock)) ?? [];
	const need = (owner, timing, like) => clocks.find(owner, timing) ?? clocks.add(draftClock(owner, timing, writtenIn(like)));
	const links = linksAmong(statements.filter(isExact).flatMap(answersOf), clocks, need);
	const measured = new Set([...links.keys()].filter((clock) => amountsOf(clock).some(({ value }) => value > 0)));
	for (const clock of measured) for (const other of links.get(clock) ?? []) {
		if (!measured.has(other)) amounts.set(clockKeyOf(other), [...amountsOf(clock).filter(({ value }) => value > 0)]);
		measured.add(other);
	}
	const finer = Math.max(0, Math.ceil(Math.log10((links.size + 2) / 10)));
	const steps = distinct([...amounts.values()].flat(), () => "").map((it) => ({
		...it,
		decimals: it.decimals + finer
	}));
	const settled = clocks.all.map((clock) => {
		const written = distinct(amountsOf(clock).length > 0 ? amountsOf(clock) : writtenIn(clock), ({ value }) => value);
		const dimension = written.find(({ value }) => value > 0)?.unit?.dimension;
		const alike = written.filter(({ value, unit }) => value > 0 || !dimension || unit?.dimension === dimension);
		return {
			clock,
			type: denseType(alike, steps)
		};
	});
	const horizons = new Map();
	for (const { clock, type } of settled) if (links.has(clock)) horizons.set(type.unit?.dimension, (horizons.get(type.unit?.dimension) ?? 0) + type.max);
	return settled.map(({ clock, type }) => ({
		...clock,
		type: links.has(clock) ? {
			...type,
			max: horizons.get(type.unit?.dimension) ?? rangeOf(clock).max
		} : type
	}));
}
function linksAmong(answers, clocks, need) {
	const links = new Map();
	const link = (one, other) => {
		if (other) for (const [from, to] of [[one, other], [other, one]]) append(links, from, to);
	};
	for (const of of reversedAmong(answers)) {
		const delay = clocks.find(of, "delay");
		if (delay) for (const other of [need(of, "reversal", delay), clocks.find(of, "duration")]) link(delay, other);
	}
	const [later, earlier] = [new Map(), new Map()];
	for (const { statement, occurrence, holds } of answers) {
		const { of } = occurrence;
		const delay = delaysOf(occurrence).length > 0 ? clocks.find(of, "delay") : void 0;
		if (!delay && !holds) continue;
		for (const trigger of triggersOf(momentOf(delay ? statement.condition : triggerOf(statement), clocks, occurrence))) {
			if (delay && trigger.kind === "held") link(delay, trigger.clock);
			const measure = "since" in trigger && trigger.since ? clockIn(trigger.since) : void 0;
			if (delay) link(delay, measure && clocks.add(measure));
			if (trigger.kind !== "output") continue;
			if (delay) link(delay, need(trigger.of, "delay", delay));
			else for (const [map, from, to] of [[
				later,
				trigger.of,
				of
			], [
				earlier,
				of,
				trigger.of
			]]) append(map, from, to);
		}
	}
	const isTimed = (of) => clocks.find(of, "delay") !== void 0;
	const leadsToTimed = new Set([...earlier.keys()].filter(isTimed));
	for (const of of leadsToTimed) for (const other of earlier.get(of) ?? []) leadsToTimed.add(other);
	const followsTimed = new Set([...later.keys()].filter(isTimed));
	for (const of of followsTimed) for (const other of (later.get(of) ?? []).filter((it) => leadsToTimed.has(it))) {
		const delay = clocks.find(of, "delay");
		if (delay) link(delay, need(other, "delay", delay));
		followsTimed.add(other);
	}
	return links;
}
function reversedAmong(answers) {
	const byOutput = new Map();
	for (const { occurrence, holds } of answers) if (holds && occurrence.of.opposite !== void 0) append(byOutput, occurrence.of, occurrence);
	const hasBoth = (some) => new Set(some.map(({ fact }) => fact.kind)).size > 1;
	const waits = (it) => delaysOf(it).some(({ relation }) => !relation.startsWith("<"));
	return [...byOutput].filter(([, all]) => hasBoth(all.some(waits) ? all : all.filter((it) => delaysOf(it).length > 0))).map(([of]) => of);
}
function answersOf(statement) {
	const answers = [];
	mapOccurrences(statement.response, (occurrence, holds) => void answers.push({
		statement,
		occurrence,
		holds
	}));
	return answers;
}
function withChains(spec, claims = []) {
	const clocks = new Clocks(spec.declarations.filter(isClock));
	if (clocks.isEmpty) return {
		spec,
		claims,
		mistakes: []
	};
	const mistakes = new Map();
	const meantAs = (role) => (statement) => {
		const { passage, from: offset } = statement.origin;
		const refuse = (message) => mistakes.set(statement, mistakeOf(passage, {
			offset,
			message
		}));
		return isExact(statement) ? withMoments(statement, role, clocks, refuse) : statement;
	};
	return {
		spec: {
			...spec,
			requirements: spec.requirements.map(meantAs("rule")),
			guarantees: spec.guarantees.map(meantAs("claim"))
		},
		claims: claims.map(meantAs("claim")),
		mistakes: [...mistakes.values()]
	};
}
function retimed(spec, claims = []) {
	const chained = withSharedClocks({
		...spec,
		requirements: spec.requirements.map(asWritten)
	}, claims);
	return {
		...chained,
		spec: {
			...chained.spec,
			requirements: withOverrides(chained.spec.requirements)
		}
	};
}
function withSharedClocks(spec, claims) {
	const stated = [
		...spec.assumptions,
		...spec.requirements,
		...spec.guarantees,
		...claims
	].map((it) => ({
		...it,
		...statedOf(it)
	}));
	const declarations = [...spec.declarations];
	const clocks = new Map();
	for (const settled of clocksFor(stated, declarations.filter(isClock))) {
		const clock = {
			...settled,
			index: settled.index < 0 ? declarations.length : settled.index
		};
		clocks.set(clockKeyOf(clock), declarations[clock.index] = clock);
	}
	if (clocks.size === 0) return {
		spec,
		claims,
		mistakes: []
	};
	const moved = (it) => renamed(it, (of) => (isClock(of) ? clocks.get(clockKeyOf(of)) : void 0) ?? of);
	const [assumptions, guarantees] = [spec.assumptions.map(moved), spec.guarantees.map(moved)];
	const requirements = spec.requirements.map(moved);
	return withChains({
		...spec,
		declarations,
		assumptions,
		requirements,
		guarantees
	}, claims.map(moved));
}
function renamed(statement, rename) {
	const { condition, response } = statedOf(statement);
	const clauses = "clauses" in statement && statement.clauses.map((it) => ({
		...it,
		condition: withNames(it.condition, rename)
	}));
	return {
		...statement,
		...clauses && { clauses },
		condition: withNames(condition, rename),
		response: withNames(response, rename),
		stated: void 0
	};
}
function namesInOrder({ condition, response }) {
	return [...namesIn(response, namesIn(condition))];
}
function isExact(statement) {
	return !namesInOrder(statement).some(isInferred);
}
function writtenIn(clock) {
	return scaleOf(clock).dense?.written ?? [];
}
function distinct(amounts, keyOf) {
	return [...new Map(amounts.map((it) => [`${String(keyOf(it))} ${it.decimals} ${it.unit?.label ?? ""}`, it])).values()];
}
// src/lint/merge.ts
function identityOf(of) {
	const { name, type, place } = of;
	const wording = isInferred(of) || isClock(of) ? void 0 : (of.action ?? of.phrase ?? of.as)?.toLowerCase();
	const { unit } = scaleOf(of);
	const values = type.kind === "enum" ? type.enumeration.variants : isClock(of) ? unit : type.kind === "int" && (unit?.dimension ?? "");
	if (wording !== void 0) return JSON.stringify([
		isDriver(of),
		wording,
		values
	]);
	return JSON.stringify(isDriver(of) ? [
		name,
		of.phrase?.toLowerCase(),
		type.kind === "int" && !isClock(of) ? type : values
	] : [
		name,
		normalPath(place.path),
		isClock(of) && values
	]);
}
function whereaboutsOf({ place, origin }) {
	return `${normalPath(place.path)}:${place.line}:${origin.start}:${origin.passage.margins[0] ?? 0}`;
}
function merged(specs) {
	const declarations = new Map();
	const identities = new Map();
	for (const of of specs.flatMap((spec) => spec.declarations)) {
		const identity = identityOf(of);
		const known = declarations.get(identity) ?? {
			...of,
			index: declarations.size
		};
		const type = known.type.kind === "int" && of.type.kind === "int" ? commonType(known.type, of.type) : void 0;
		declarations.set(identity, {
			...known,
			type: type ?? known.type
		});
		identities.set(of, identity);
	}
	const rename = (of) => declarations.get(identities.get(of) ?? "") ?? of;
	const enumerations = specs.flatMap((spec) => spec.enumerations);
	const files = new Map(specs.flatMap((spec) => [...spec.files]));
	const prefixes = prefixesOf(new Set([...files.keys()].map(normalPath)));
	const moved = (statement) => ({
		...renamed(statement, rename),
		id: (prefixes.get(normalPath(statement.place.path)) ?? "") + statement.id.slice(statement.id.lastIndexOf("#") + 1)
	});
	const overAllEvents = (assumption) => {
		const includers = assumption.isExclusion ? specs.filter(({ files }) => files.has(assumption.place.path)) : [];
		const names = new Set(includers.flatMap((spec) => spec.declarations.map(rename)));
		return includers.length > 1 ? {
			...assumption,
			response: eventsApart([...names])
		} : assumption;
	};
	return retimed({
		path: specs[0]?.path ?? "",
		files,
		inferred: false,
		enumerations: [...new Map(enumerations.map((it) => [`${normalPath(it.place.path)} ${it.name}`, it])).values()],
		declarations: [...declarations.values()],
		assumptions: once(specs.flatMap((spec) => spec.assumptions)).map(moved).map(overAllEvents),
		requirements: once(specs.flatMap((spec) => spec.requirements)).map(asWritten).map(moved),
		guarantees: once(specs.flatMap((spec) => spec.guarantees)).map(moved),
		remarks: specs.flatMap(({ remarks, path }) => remarks.filter(({ place }) => place.path === path))
	});
}
function once(statements) {
	return [...new Map(statements.map((statement) => [whereaboutsOf(statement), statement])).values()];
}
// src/model/context.ts
function inContext({ sentence, inference, leadIns = [] }) {
	return [...(inference?.context ?? leadIns.map(({ text }) => text)).map((part) => part.replace(/[\s,:]*$/, ":")), sentence].join(" ");
}
export { sha256 as A, signaturesOf as C, isExact$1 as D, exitCodeOf as E, utf8ToBytes as M, ownRulesOf as O, auditOf as S, analysesIn as T, isReason as _, clocksFor as a, waiversIn as b, projectsOf as c, prefixesOf as d, mistakeOf as f, isAimedAt as g, BadWaivers as h, whereaboutsOf as i, bytesToHex as j, plainRulesIn as k, replacementsIn as l, whereIs as m, identityOf as n, withChains as o, unlessRefused as p, merged as r, allProjectsOf as s, inContext as t, IdRegister as u, requireReasons as v, requiredIn as w, waiversUnder as x, waiversAmong as y };
