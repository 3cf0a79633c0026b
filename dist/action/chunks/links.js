import { i as __toESM, n as __exportAll, t as __commonJSMin } from "./rolldown-runtime.js";
import { n as linesOf, o as failsOnOpinions, t as decodeLines } from "./decoding.js";
import { $ as describeJudgement, $t as STEP_KEYWORD, A as attributeValueOf, An as placeOf$1, Ar as eventsApart, B as variablesFrom, Bn as withoutSuggestions, Br as subjectsOf, C as minimalCore, Cn as nameKeyOf, Cr as tokenize$1, Ct as variablesIn, Dr as allOf, Dt as isSettled, E as MARGIN, En as keyOfText, Er as mapLogic, Et as faultsOfOverrides, F as rulesByOutput, Fn as skipSpace, Fr as isOutput, G as leastValues, Gn as undress, H as Solver, Hn as Vocabulary, Hr as scaleOf, I as Problem, In as languageOf, Ir as namesIn, It as idsText, J as arePlainlyApart, Jn as require_fastest_levenshtein, Jr as stepsPerStep, Jt as exceptionIn, K as isTrueIn, Kn as senseOf, Kr as quantityTypeText, L as namesOfRules, Ln as readAssertion, Lr as namesOf$1, Lt as labelOf, M as plainRulesOf, Mn as spliced, Mr as holds, N as typedIn, Nn as typedBetween, Nr as isDriver, O as overridingEdit, On as factsOf, Or as anyOf, Ot as referencesUnder, P as gapOf, Pn as skip, Pr as isInferred, Pt as refersToSection, Qr as remembered, Qt as readSentence, R as Fallback, Rn as readLeadIn, Rr as needsNoRule, Rt as ownId, S as leaveOneOut, Sn as Lexicon, Sr as quoted, St as variable, T as Repairer, Tn as actionFact, Tr as leavesOf, Tt as asWritten, U as areEquivalent, Un as remember$1, Ur as commonType, V as project, Vn as lazy, Vr as withNames, W as hasChosen, Wn as vocabularyOf, X as overlapping, Xn as nameText, Xt as readConditions, Y as boxOf, Yt as phraseOfText, Z as components, Zr as append, Zt as readScenario, _ as MOST_CONFLICTS, _n as parseDeclaration, _r as capitalised, _t as not, a as describe, an as sentencesOf, b as conflictOf, bn as Excerpt, br as listText, bt as substitute, c as subjectsOf$1, cn as endOfNote, cr as normalPath, ct as located, d as analyseInferred, dn as Surroundings, dr as BAN, dt as TRUE, en as isScenarioTitle, et as inReadingOrder, f as isAllDeclared, fn as leadingId, fr as LETTERS, ft as and, g as toldOf, gn as certainlyDeclares, gr as WEAK_VERB, gt as mapBounds, h as conflictsAs, hn as seriesOf, hr as WEAK_MODAL, ht as equals, i as checkOf, ii as TOO_MANY_REQUIREMENTS, in as opensRule, ir as isClock, j as oppositesOfVerb, jn as positionOf, jr as hasValue, k as rulingsAmong, kn as editOf, kr as compareTo, kt as withOverrides, l as lifeCyclesOf, ln as noteOf, lr as pathBeside, m as startDeadline, mn as opensSentence, mr as STRONG_VERB, mt as atMost, n as KINDS, ni as NO_LIMIT, nn as KIND_OF_REQUIREMENT, nr as declaredNameOf, o as isDisagreement, on as CLAUSE_START, ot as rulesIn, p as OutOfTime, pn as letterOf, pr as OPENS_CONDITION, pt as atLeast, q as reasonsFor, qn as suggestionsAmong, qr as stepsOf, qt as THE_SYSTEM, ri as Refusal, rn as excerptOf, s as membersOf, sn as MODAL, t as FINDING_KINDS, ti as MAX_REQUIREMENTS, tn as scenariosAt, tt as duplicatesAmong, u as MOST_QUESTIONS, un as opensNote, ur as negatedPhrase, ut as FALSE, v as conflictingSets, vn as startsDeclaration, vr as counted, vt as operandsOf, w as NO_EFFECTS, wn as typeFor, wr as denied, wt as assumeNever, x as diagnose, xn as unquoted, xr as oneLine$1, xt as termsOf, y as inReportOrder, yn as stepsTyped, yr as fold, yt as or, z as encode$1, zn as readRequirement, zt as valueText } from "./items.js";
import { C as signaturesOf, D as isExact, E as exitCodeOf, O as ownRulesOf, S as auditOf, T as analysesIn, a as clocksFor, b as waiversIn, c as projectsOf, d as prefixesOf, f as mistakeOf, g as isAimedAt, h as BadWaivers, i as whereaboutsOf, k as plainRulesIn, l as replacementsIn, m as whereIs, n as identityOf$2, o as withChains, p as unlessRefused, r as merged, u as IdRegister, v as requireReasons, w as requiredIn, x as waiversUnder } from "./context.js";
import { createHash } from "node:crypto";
import { fileURLToPath as urlToPath } from "node:url";
import minpath from "node:path";
import minproc from "node:process";
// src/assist/model.ts
const SMALL_MODEL = "claude-haiku-5-5";
const LARGE_MODEL = "claude-sonnet-5-6";
const DEFAULT_BUDGET = 2e5;
const NO_TOKENS = {
	input: 0,
	output: 0
};
function totalOf(a, b) {
	return {
		input: a.input + b.input,
		output: a.output + b.output
	};
}
function describeUsage({ input, output }) {
	return `Tokens: ${input} in, ${output} out.`;
}
// src/common/errors.ts
var import_fastest_levenshtein = require_fastest_levenshtein();
function messageOf(error) {
	return error instanceof Error ? error.message : String(error);
}
// node_modules/unist-util-is/lib/index.js
const convert = (function(test) {
	if (test === null || test === void 0) return ok$1;
	if (typeof test === "function") return castFactory(test);
	if (typeof test === "object") return Array.isArray(test) ? anyFactory(test) : propertiesFactory(test);
	if (typeof test === "string") return typeFactory(test);
	throw new Error("Expected function, string, or object as test");
});
function anyFactory(tests) {
	const checks = [];
	let index = -1;
	while (++index < tests.length) checks[index] = convert(tests[index]);
	return castFactory(any);
	function any(...parameters) {
		let index = -1;
		while (++index < checks.length) if (checks[index].apply(this, parameters)) return true;
		return false;
	}
}
function propertiesFactory(check) {
	const checkAsRecord = check;
	return castFactory(all);
	function all(node) {
		const nodeAsRecord = node;
		let key;
		for (key in check) if (nodeAsRecord[key] !== checkAsRecord[key]) return false;
		return true;
	}
}
function typeFactory(check) {
	return castFactory(type);
	function type(node) {
		return node && node.type === check;
	}
}
function castFactory(testFunction) {
	return check;
	function check(value, index, parent) {
		return Boolean(looksLikeANode(value) && testFunction.call(this, value, typeof index === "number" ? index : void 0, parent || void 0));
	}
}
function ok$1() {
	return true;
}
function looksLikeANode(value) {
	return value !== null && typeof value === "object" && "type" in value;
}
// node_modules/mdast-util-phrasing/lib/index.js
const phrasing$1 = convert([
	"break",
	"delete",
	"emphasis",
	"footnote",
	"footnoteReference",
	"image",
	"imageReference",
	"inlineCode",
	"inlineMath",
	"link",
	"linkReference",
	"mdxJsxTextElement",
	"mdxTextExpression",
	"strong",
	"text",
	"textDirective"
]);
// node_modules/zwitch/index.js
const own$5 = {}.hasOwnProperty;
function zwitch(key, options) {
	const settings = options || {};
	function one(value, ...parameters) {
		let fn = one.invalid;
		const handlers = one.handlers;
		if (value && own$5.call(value, key)) {
			const id = String(value[key]);
			fn = own$5.call(handlers, id) ? handlers[id] : one.unknown;
		}
		if (fn) return fn.call(this, value, ...parameters);
	}
	one.handlers = settings.handlers || {};
	one.invalid = settings.invalid;
	one.unknown = settings.unknown;
	return one;
}
// node_modules/mdast-util-to-markdown/lib/configure.js
const own$4 = {}.hasOwnProperty;
function configure$1(base, extension) {
	let index = -1;
	let key;
	if (extension.extensions) while (++index < extension.extensions.length) configure$1(base, extension.extensions[index]);
	for (key in extension) if (own$4.call(extension, key)) switch (key) {
		case "extensions": break;
		case "unsafe":
			list$2(base[key], extension[key]);
			break;
		case "join":
			list$2(base[key], extension[key]);
			break;
		case "handlers":
			map$2(base[key], extension[key]);
			break;
		default: base.options[key] = extension[key];
	}
	return base;
}
function list$2(left, right) {
	if (right) left.push(...right);
}
function map$2(left, right) {
	if (right) Object.assign(left, right);
}
// node_modules/mdast-util-to-markdown/lib/handle/blockquote.js
function blockquote(node, _, state, info) {
	const exit = state.enter("blockquote");
	const tracker = state.createTracker(info);
	tracker.move("> ");
	tracker.shift(2);
	const value = state.indentLines(state.containerFlow(node, tracker.current()), map$1);
	exit();
	return value;
}
function map$1(line, _, blank) {
	return ">" + (blank ? "" : " ") + line;
}
// node_modules/mdast-util-to-markdown/lib/util/pattern-in-scope.js
function patternInScope(stack, pattern) {
	return listInScope(stack, pattern.inConstruct, true) && !listInScope(stack, pattern.notInConstruct, false);
}
function listInScope(stack, list, none) {
	if (typeof list === "string") list = [list];
	if (!list || list.length === 0) return none;
	let index = -1;
	while (++index < list.length) if (stack.includes(list[index])) return true;
	return false;
}
// node_modules/mdast-util-to-markdown/lib/handle/break.js
function hardBreak(_, _1, state, info) {
	let index = -1;
	while (++index < state.unsafe.length) {
		const pattern = state.unsafe[index];
		if (pattern.character === "\n" && !pattern.before && !pattern.after && patternInScope(state.stack, pattern)) return /[\t ]/.test(info.before) ? "" : " ";
	}
	return "\\\n";
}
// node_modules/longest-streak/index.js
function longestStreak(value, substring) {
	const source = String(value);
	let index = source.indexOf(substring);
	let expected = index;
	let count = 0;
	let max = 0;
	if (typeof substring !== "string") throw new TypeError("Expected substring");
	while (index !== -1) {
		if (index === expected) {
			if (++count > max) max = count;
		} else count = 1;
		expected = index + substring.length;
		index = source.indexOf(substring, expected);
	}
	return max;
}
// node_modules/mdast-util-to-markdown/lib/util/format-code-as-indented.js
function formatCodeAsIndented(node, state) {
	return Boolean(state.options.fences === false && node.value && !node.lang && /[^\n\r ]/.test(node.value) && !/^[\t ]*(?:[\n\r]|$)|(?:^|[\n\r])[\t ]*$/.test(node.value));
}
// node_modules/mdast-util-to-markdown/lib/util/check-fence.js
function checkFence(state) {
	const marker = state.options.fence || "`";
	if (marker !== "`" && marker !== "~") throw new Error("Cannot serialize code with `" + marker + "` for `options.fence`, expected `` ` `` or `~`");
	return marker;
}
// node_modules/mdast-util-to-markdown/lib/handle/code.js
function code$2(node, _, state, info) {
	const marker = checkFence(state);
	const raw = node.value || "";
	if (formatCodeAsIndented(node, state)) {
		const exit = state.enter("codeIndented");
		const value = state.indentLines(raw, map);
		exit();
		return value;
	}
	const tracker = state.createTracker(info);
	const sequence = marker.repeat(Math.max(longestStreak(raw, marker) + 1, 3));
	const exit = state.enter("codeFenced");
	const suffix = marker === "`" ? "GraveAccent" : "Tilde";
	let value = tracker.move(sequence);
	if (node.lang) {
		const subexit = state.enter(`codeFencedLang${suffix}`);
		value += tracker.move(state.safe(node.lang, {
			before: value,
			after: " ",
			encode: ["`"],
			...tracker.current()
		}));
		subexit();
	}
	if (node.lang && node.meta) {
		const subexit = state.enter(`codeFencedMeta${suffix}`);
		value += tracker.move(" ");
		value += tracker.move(state.safe(node.meta, {
			before: value,
			after: "\n",
			encode: ["`"],
			...tracker.current()
		}));
		subexit();
	}
	value += tracker.move("\n");
	if (raw) value += tracker.move(raw + "\n");
	value += tracker.move(sequence);
	exit();
	return value;
}
function map(line, _, blank) {
	return (blank ? "" : "    ") + line;
}
// node_modules/mdast-util-to-markdown/lib/util/check-quote.js
function checkQuote(state) {
	const marker = state.options.quote || "\"";
	if (marker !== "\"" && marker !== "'") throw new Error("Cannot serialize title with `" + marker + "` for `options.quote`, expected `\"`, or `'`");
	return marker;
}
// node_modules/mdast-util-to-markdown/lib/handle/definition.js
function definition$1(node, _, state, info) {
	const quote = checkQuote(state);
	const suffix = quote === "\"" ? "Quote" : "Apostrophe";
	const exit = state.enter("definition");
	let subexit = state.enter("label");
	const tracker = state.createTracker(info);
	let value = tracker.move("[");
	value += tracker.move(state.safe(state.associationId(node), {
		before: value,
		after: "]",
		...tracker.current()
	}));
	value += tracker.move("]: ");
	subexit();
	if (!node.url || /^<|[\0- \u007F]/.test(node.url)) {
		subexit = state.enter("destinationLiteral");
		value += tracker.move("<");
		value += tracker.move(state.safe(node.url, {
			before: value,
			after: ">",
			...tracker.current()
		}));
		value += tracker.move(">");
	} else {
		subexit = state.enter("destinationRaw");
		value += tracker.move(state.safe(node.url, {
			before: value,
			after: node.title ? " " : "\n",
			...tracker.current()
		}));
	}
	subexit();
	if (node.title) {
		subexit = state.enter(`title${suffix}`);
		value += tracker.move(" " + quote);
		value += tracker.move(state.safe(node.title, {
			before: value,
			after: quote,
			...tracker.current()
		}));
		value += tracker.move(quote);
		subexit();
	}
	exit();
	return value;
}
// node_modules/mdast-util-to-markdown/lib/util/check-emphasis.js
function checkEmphasis(state) {
	const marker = state.options.emphasis || "*";
	if (marker !== "*" && marker !== "_") throw new Error("Cannot serialize emphasis with `" + marker + "` for `options.emphasis`, expected `*`, or `_`");
	return marker;
}
// node_modules/micromark-util-character/index.js
const asciiAlpha = regexCheck(/[A-Za-z]/);
const asciiAlphanumeric = regexCheck(/[\dA-Za-z]/);
const asciiAtext = regexCheck(/[#-'*+\--9=?A-Z^-~]/);
function asciiControl(code) {
	return code !== null && (code < 32 || code === 127);
}
const asciiDigit = regexCheck(/\d/);
const asciiHexDigit = regexCheck(/[\dA-Fa-f]/);
const asciiPunctuation = regexCheck(/[!-/:-@[-`{-~]/);
function markdownLineEnding(code) {
	return code !== null && code < -2;
}
function markdownLineEndingOrSpace(code) {
	return code !== null && (code < 0 || code === 32);
}
function markdownSpace(code) {
	return code === -2 || code === -1 || code === 32;
}
const unicodePunctuation = regexCheck(/\p{P}|\p{S}/u);
const unicodeWhitespace = regexCheck(/\s/);
function regexCheck(regex) {
	return check;
	function check(code) {
		return code !== null && code > -1 && regex.test(String.fromCharCode(code));
	}
}
// node_modules/micromark-util-classify-character/index.js
function classifyCharacter(code) {
	if (code === null || markdownLineEndingOrSpace(code) || unicodeWhitespace(code)) return 1;
	if (unicodePunctuation(code)) return 2;
}
// node_modules/mdast-util-to-markdown/lib/util/character.js
function firstCharacter(value) {
	const code = value.codePointAt(0);
	return code === void 0 ? "" : String.fromCodePoint(code);
}
function lastCharacter(value) {
	const code = value.codePointAt(value.length - 2);
	return code !== void 0 && code > 65535 ? value.slice(-2) : value.slice(-1);
}
// node_modules/mdast-util-to-markdown/lib/util/encode-character-reference.js
function encodeCharacterReference(code) {
	return "&#x" + code.toString(16).toUpperCase() + ";";
}
// node_modules/mdast-util-to-markdown/lib/util/encode-info.js
function encodeInfo(outside, inside, marker) {
	const outsideKind = classifyCharacter(outside);
	const insideKind = classifyCharacter(inside);
	if (outsideKind === void 0) return insideKind === void 0 ? marker === "_" ? {
		inside: true,
		outside: true
	} : {
		inside: false,
		outside: false
	} : insideKind === 1 ? {
		inside: true,
		outside: true
	} : {
		inside: false,
		outside: true
	};
	if (outsideKind === 1) return insideKind === void 0 ? {
		inside: false,
		outside: false
	} : insideKind === 1 ? {
		inside: true,
		outside: true
	} : {
		inside: false,
		outside: false
	};
	return insideKind === void 0 ? {
		inside: false,
		outside: false
	} : insideKind === 1 ? {
		inside: true,
		outside: false
	} : {
		inside: false,
		outside: false
	};
}
// node_modules/micromark-util-html-tag-name/index.js
const htmlBlockNames = [
	"address",
	"article",
	"aside",
	"base",
	"basefont",
	"blockquote",
	"body",
	"caption",
	"center",
	"col",
	"colgroup",
	"dd",
	"details",
	"dialog",
	"dir",
	"div",
	"dl",
	"dt",
	"fieldset",
	"figcaption",
	"figure",
	"footer",
	"form",
	"frame",
	"frameset",
	"h1",
	"h2",
	"h3",
	"h4",
	"h5",
	"h6",
	"head",
	"header",
	"hr",
	"html",
	"iframe",
	"legend",
	"li",
	"link",
	"main",
	"menu",
	"menuitem",
	"nav",
	"noframes",
	"ol",
	"optgroup",
	"option",
	"p",
	"param",
	"search",
	"section",
	"summary",
	"table",
	"tbody",
	"td",
	"tfoot",
	"th",
	"thead",
	"title",
	"tr",
	"track",
	"ul"
];
const htmlRawNames = [
	"pre",
	"script",
	"style",
	"textarea"
];
// node_modules/mdast-util-to-markdown/lib/util/html-kind.js
function htmlKind(value) {
	let index = 0;
	let code = value.charCodeAt(index);
	while (code === 9 || code === 32) code = value.charCodeAt(++index);
	if (code !== 60) return;
	code = value.charCodeAt(++index);
	if (code === 33) {
		code = value.charCodeAt(++index);
		if (code === 45) return 2;
		if (code === 91) return 5;
		if (asciiAlpha(code)) return 4;
		return;
	}
	if (code === 63) return 3;
	const closing = code === 47;
	if (closing) code = value.charCodeAt(++index);
	if (!asciiAlpha(code)) return;
	const start = index;
	while (code === 45 || asciiAlphanumeric(code)) code = value.charCodeAt(++index);
	const name = value.slice(start, index).toLowerCase();
	if (!closing && code !== 47 && htmlRawNames.includes(name)) return 1;
	return htmlBlockNames.includes(name) ? 6 : 7;
}
// node_modules/mdast-util-to-markdown/lib/util/container-phrasing.js
const builtins = new Map([["*", false], ["_", true]]);
function candidates(tokens, involved, runOf) {
	const related = new Set();
	for (const token of tokens) {
		const siblings = runOf.get(token);
		if (siblings && token.attention && involved.some((d) => d.attention === token.attention)) for (const sibling of siblings.tokens) related.add(sibling.attention);
	}
	const ordered = [];
	for (const token of tokens) if (token.attention && related.delete(token.attention)) ordered.push(token.attention);
	ordered.reverse();
	return ordered;
}
function check(tokens, before, after) {
	const runs = [];
	const wrong = new Map();
	const runOf = new Map();
	let index = 0;
	while (index < tokens.length) {
		if (!tokens[index].attention) {
			index++;
			continue;
		}
		const marker = tokens[index].value.charAt(0);
		const strict = builtins.get(marker);
		let end = index + 1;
		while (end < tokens.length && tokens[end].attention && tokens[end].value.charAt(0) === marker) end++;
		const head = index ? tokens[index - 1].value : before;
		const previous = classifyCharacter(head.charCodeAt(head.length - 1));
		const next = classifyCharacter((end < tokens.length ? tokens[end].value : after).charCodeAt(0));
		const open = !next || next === 2 && Boolean(previous);
		const close = !previous || previous === 2 && Boolean(next);
		const run = {
			tokens: tokens.slice(index, end),
			markers: [],
			start: 0,
			end: 0,
			open: strict ? open && (Boolean(previous) || !close) : open,
			close: strict ? close && (Boolean(next) || !open) : close,
			split: strict !== void 0
		};
		for (const token of run.tokens) {
			wrong.set(token, [...run.tokens]);
			runOf.set(token, run);
			let size = token.value.length;
			while (size--) run.markers.push(token);
		}
		run.end = run.markers.length;
		runs.push(run);
		index = end;
	}
	pair(runs, wrong);
	index = -1;
	while (++index < tokens.length) {
		const involved = wrong.get(tokens[index]);
		if (involved) return {
			attention: candidates(tokens, involved, runOf),
			index
		};
	}
}
function containerPhrasing(parent, state, info) {
	return serialize(phrasing(parent, state, info), info.before, info.after);
}
function encode(tokens, start) {
	const token = tokens[start ? 0 : tokens.length - 1];
	if (!token || token.attention) return;
	const character = start ? firstCharacter(token.value) : lastCharacter(token.value);
	const reference = encodeCharacterReference(character.codePointAt(0));
	if (start) token.value = reference + token.value.slice(character.length);
	else {
		let value = token.value.slice(0, token.value.length - character.length);
		let escapes = 0;
		while (value.charCodeAt(value.length - 1 - escapes) === 92) escapes++;
		if (escapes % 2) value += "\\";
		token.value = value + reference;
	}
}
function improve(items, chosen, mistake, before, after) {
	for (const attention of mistake.attention) {
		const current = chosen.get(attention) || attention.sequences[0];
		for (const sequence of attention.sequences) {
			if (sequence === current) continue;
			const trial = new Map(chosen);
			trial.set(attention, sequence);
			const tokens = render(items, trial, before, after);
			const next = check(tokens, before, after);
			if (!next || next.index > mistake.index) return {
				chosen: trial,
				mistake: next,
				tokens
			};
		}
	}
}
function pair(runs, wrong) {
	const openersByMarker = new Map();
	for (const closer of runs) {
		const marker = closer.tokens[0].value.charAt(0);
		let openers = openersByMarker.get(marker);
		if (!openers) {
			openers = [];
			openersByMarker.set(marker, openers);
		}
		let open = closer.close ? openers.length : 0;
		while (open-- && closer.start < closer.end) {
			const opener = openers[open];
			const openerSize = opener.end - opener.start;
			const closerSize = closer.end - closer.start;
			if (closer.split ? (opener.close || closer.open) && closerSize % 3 && !((openerSize + closerSize) % 3) : openerSize !== opener.markers.length || openerSize !== closerSize) continue;
			const size = closer.split ? openerSize > 1 && closerSize > 1 ? 2 : 1 : closerSize;
			const opening = opener.markers.slice(opener.end - size, opener.end);
			const closing = closer.markers.slice(closer.start, closer.start + size);
			const openToken = opening[0];
			const closeToken = closing[0];
			if (openToken === opening[size - 1] && openToken.value.length === size && closeToken === closing[size - 1] && closeToken.value.length === size && openToken.attention === closeToken.attention) {
				wrong.delete(openToken);
				wrong.delete(closeToken);
			} else {
				const involved = [...new Set([...opening, ...closing])];
				for (const token of involved) {
					const list = wrong.get(token);
					if (list) list.push(...involved);
				}
			}
			opener.end -= size;
			closer.start += size;
			if (opener.start === opener.end) openers.splice(open, 1);
			open = openers.length;
		}
		if (closer.open && closer.start < closer.end) openers.push(closer);
	}
}
function attentionSequences(type, markers, sizes) {
	if (markers.length === 0) throw new Error("Cannot serialize `" + type + "` as attention without markers, expected one or more markers");
	if (sizes.length === 0) throw new Error("Cannot serialize `" + type + "` as attention without sizes, expected one or more sizes");
	for (const size of sizes) if (!Number.isSafeInteger(size) || size < 1) throw new Error("Cannot serialize `" + type + "` as attention with `" + size + "` as size, expected positive integer");
	const sequences = [];
	for (const marker of markers) {
		if (marker.length !== 1) throw new Error("Cannot serialize `" + type + "` as attention with `" + marker + "` as marker, expected a single ascii character");
		if (!asciiPunctuation(marker.charCodeAt(0))) throw new Error("Cannot serialize `" + type + "` as attention with `" + marker + "` as marker, expected ascii punctuation");
		for (const size of sizes) sequences.push(marker.repeat(size));
	}
	return sequences;
}
function phrasing(parent, state, info) {
	const indexStack = state.indexStack;
	const children = parent.children || [];
	const results = [];
	let index = -1;
	let before = info.before;
	indexStack.push(-1);
	let tracker = state.createTracker(info);
	while (++index < children.length) {
		const child = children[index];
		let after;
		indexStack[indexStack.length - 1] = index;
		if (index + 1 < children.length) {
			let handle = state.handle.handlers[children[index + 1].type];
			if (handle && handle.peek) handle = handle.peek;
			after = handle ? firstCharacter(handle(children[index + 1], parent, state, {
				before: "",
				after: "",
				...tracker.current()
			})) : "";
		} else after = info.after;
		const previous = results[results.length - 1];
		if (typeof previous === "string" && (before === "\r" || before === "\n") && child.type === "html" && htmlKind(child.value) !== 7) {
			results[results.length - 1] = previous.replace(/(\r?\n|\r)$/, " ");
			before = " ";
			tracker = state.createTracker(info);
			tracker.move(serialize(results, info.before, info.after));
		}
		const handle = state.handle.handlers[child.type];
		if (handle && handle.attention) {
			const item = attentionItem(child, handle.attention, state, tracker);
			if (!item) continue;
			results.push(item);
			before = lastCharacter(item.sequences[0]);
		} else {
			const value = state.handle(child, parent, state, {
				...tracker.current(),
				after,
				before
			});
			if (!value) continue;
			tracker.move(value);
			results.push(value);
			before = lastCharacter(value);
		}
	}
	indexStack.pop();
	return results;
}
function attentionItem(node, attention, state, tracker) {
	const { construct, markers, sizes } = attention(node, state);
	const sequences = attentionSequences(node.type, markers, sizes);
	const sequence = sequences[0];
	const exit = state.enter(construct);
	const inside = state.createTracker(tracker.current());
	inside.move(sequence);
	const children = phrasing(node, state, {
		...inside.current(),
		before: sequence,
		after: sequence
	});
	exit();
	if (children.length === 0) return;
	tracker.move(sequence);
	tracker.move(serialize(children, sequence, sequence));
	tracker.move(sequence);
	return {
		children,
		sequences
	};
}
function fix(items, chosen, before, after) {
	let tokens = render(items, chosen, before, after);
	let mistake = check(tokens, before, after);
	while (mistake) {
		const next = improve(items, chosen, mistake, before, after);
		if (!next) return;
		chosen = next.chosen;
		tokens = next.tokens;
		mistake = next.mistake;
	}
	return tokens;
}
function guess(items, chosen, before, after) {
	let previous = before;
	let index = -1;
	while (++index < items.length) {
		const item = items[index];
		if (typeof item === "string") {
			previous = "";
			continue;
		}
		const next = index === items.length - 1 ? after : "";
		const sequence = item.sequences.find(function(value) {
			const marker = value.charAt(0);
			return marker !== previous.charAt(0) && marker !== next.charAt(0) || items.length === 1 && builtins.has(marker) && value.length > before.length;
		}) || item.sequences[0];
		if (sequence !== item.sequences[0]) chosen.set(item, sequence);
		guess(item.children, chosen, sequence, sequence);
		previous = sequence;
	}
}
function render(items, chosen, before, after) {
	const tokens = [];
	let encodeAfter;
	let previous = lastCharacter(before);
	let index = -1;
	while (++index < items.length) {
		const item = items[index];
		if (typeof item === "string") {
			const token = {
				value: item,
				attention: void 0
			};
			if (encodeAfter && encodeAfter === firstCharacter(item)) encode([token], true);
			encodeAfter = void 0;
			tokens.push(token);
			if (token.value) previous = lastCharacter(token.value);
			continue;
		}
		const sequence = chosen.get(item) || item.sequences[0];
		const marker = sequence.charAt(0);
		const next = items[index + 1];
		const outsideBefore = previous;
		let outsideAfter = firstCharacter(next === void 0 ? after : typeof next === "string" ? next : chosen.get(next) || next.sequences[0]);
		const inside = render(item.children, chosen, sequence, sequence);
		let end = inside.length;
		while (end && inside[end - 1].value === "\\\n") end--;
		const breaks = inside.splice(end);
		if (breaks.length > 0) outsideAfter = "\\";
		if (inside.length === 0) {
			tokens.push(...breaks);
			previous = "\n";
			continue;
		}
		const head = inside[0].value;
		const open = encodeInfo(outsideBefore.charCodeAt(outsideBefore.length - 1), head.charCodeAt(0), marker);
		if (open.inside) encode(inside, true);
		const tail = lastCharacter(inside[inside.length - 1].value);
		const close = encodeInfo(outsideAfter.charCodeAt(0), tail.charCodeAt(tail.length - 1), marker);
		if (close.inside) encode(inside, false);
		if (open.outside && outsideBefore !== "\n" && outsideBefore !== "\r") encode(tokens, false);
		if (close.outside) encodeAfter = outsideAfter;
		tokens.push({
			value: sequence,
			attention: item
		}, ...inside, {
			value: sequence,
			attention: item
		}, ...breaks);
		previous = breaks.length > 0 ? "\n" : sequence.charAt(sequence.length - 1);
	}
	return tokens;
}
function serialize(items, before, after) {
	const guessed = new Map();
	guess(items, guessed, before, after);
	const tokens = (guessed.size > 0 ? fix(items, guessed, before, after) : void 0) || fix(items, new Map(), before, after) || render(items, new Map(), before, after);
	let result = "";
	for (const token of tokens) result += token.value;
	return result;
}
// node_modules/mdast-util-to-markdown/lib/handle/emphasis.js
emphasis.attention = attention$2;
emphasis.peek = peek$1;
function emphasis(node, _, state, info) {
	const exit = state.enter("phrasing");
	const item = attentionItem(node, attention$2, state, state.createTracker(info));
	const value = item ? serialize([item], info.before, info.after) : "";
	exit();
	return value;
}
function attention$2(_, state) {
	return {
		construct: "emphasis",
		markers: checkEmphasis(state) === "*" ? ["*", "_"] : ["_", "*"],
		sizes: [1]
	};
}
function peek$1(_, _1, state) {
	return state.options.emphasis || "*";
}
// node_modules/unist-util-visit-parents/lib/color.node.js
function color(d) {
	return "\x1B[33m" + d + "\x1B[39m";
}
// node_modules/unist-util-visit-parents/lib/index.js
const empty = [];
function visitParents(tree, testOrEnterOrVisitors, enterOrVisitorsOrReverse, reverse) {
	if (!tree || typeof tree !== "object") throw new Error("Unexpected value `" + tree + "` for `tree`, expected node");
	let preorder = true;
	let check;
	let visitors;
	let enter;
	let exit;
	if (typeof enterOrVisitorsOrReverse === "function" || enterOrVisitorsOrReverse && typeof enterOrVisitorsOrReverse === "object") {
		check = testOrEnterOrVisitors;
		visitors = enterOrVisitorsOrReverse;
		if (reverse) preorder = false;
	} else {
		visitors = testOrEnterOrVisitors;
		if (enterOrVisitorsOrReverse) preorder = false;
	}
	if (typeof visitors === "function") enter = visitors;
	else if (visitors && typeof visitors === "object") {
		if (visitors.enter === null || visitors.enter === void 0) {} else if (typeof visitors.enter === "function") enter = visitors.enter;
		else throw new Error("Unexpected value `" + visitors.enter + "` for `visitors.enter`, expected optional visitor");
		if (typeof visitors.exit === "function") exit = visitors.exit;
		else throw new Error("Unexpected value `" + visitors.exit + "` for `visitors.exit`, expected visitor (pass a visitor directly if you only want an enter visitor)");
	} else throw new Error("Unexpected value `" + visitors + "` for `enter` or `visitors`, expected visitor or object with visitors");
	const is = convert(check);
	const step = preorder ? 1 : -1;
	factory(tree, void 0, [])();
	function factory(node, index, parents) {
		const value = node && typeof node === "object" ? node : {};
		if (typeof value.type === "string") {
			const name = typeof value.tagName === "string" ? value.tagName : typeof value.name === "string" ? value.name : void 0;
			Object.defineProperty(visit, "name", { value: "node (" + color(node.type + (name ? "<" + name + ">" : "")) + ")" });
		}
		return visit;
		function visit() {
			const matches = !check || is(node, index, parents[parents.length - 1] || void 0);
			let result = empty;
			if (enter && matches) {
				result = toResult(enter(node, parents, index));
				if (result[0] === false) return result;
			}
			if ("children" in node && node.children) {
				const nodeAsParent = node;
				if (nodeAsParent.children && result[0] !== "skip") {
					let offset = (preorder ? -1 : nodeAsParent.children.length) + step;
					const grandparents = [...parents, nodeAsParent];
					while (offset > -1 && offset < nodeAsParent.children.length) {
						const subresult = factory(nodeAsParent.children[offset], offset, grandparents)();
						if (subresult[0] === false) return subresult;
						offset = typeof subresult[1] === "number" ? subresult[1] : offset + step;
					}
				}
			}
			if (exit && matches) {
				const exitResult = toResult(exit(node, parents, index));
				if (exitResult[0] === "skip") throw new Error("Unexpected value `" + exitResult[0] + "` from `exit`, expected `CONTINUE`, `EXIT`, index, or nothing");
				if (exitResult[0] === false || typeof exitResult[1] === "number") return exitResult;
			}
			return result;
		}
	}
}
function toResult(value) {
	if (Array.isArray(value)) return value;
	if (typeof value === "number") return [true, value];
	return value === null || value === void 0 ? empty : [value];
}
// node_modules/unist-util-visit/lib/index.js
function visit(tree, testOrEnterOrVisitors, enterOrVisitorsOrReverse, maybeReverse) {
	let check;
	let visitors;
	let reverse;
	if (typeof enterOrVisitorsOrReverse === "function" || enterOrVisitorsOrReverse && typeof enterOrVisitorsOrReverse === "object") {
		check = testOrEnterOrVisitors;
		visitors = enterOrVisitorsOrReverse;
		reverse = maybeReverse;
	} else {
		visitors = testOrEnterOrVisitors;
		reverse = enterOrVisitorsOrReverse;
	}
	if (typeof visitors === "function") visitParents(tree, check, wrap$1(visitors), reverse);
	else visitParents(tree, check, wrapVisitors(visitors), reverse);
}
function wrapVisitors(visitors) {
	if (!visitors || typeof visitors !== "object") return visitors;
	return {
		enter: typeof visitors.enter === "function" ? wrap$1(visitors.enter) : visitors.enter,
		exit: typeof visitors.exit === "function" ? wrap$1(visitors.exit) : visitors.exit
	};
}
function wrap$1(visitor) {
	return overload;
	function overload(node, parents, index) {
		return visitor(node, index, parents[parents.length - 1]);
	}
}
// node_modules/mdast-util-to-string/lib/index.js
const emptyOptions = {};
function toString(value, options) {
	const settings = options || emptyOptions;
	return one(value, typeof settings.includeImageAlt === "boolean" ? settings.includeImageAlt : true, typeof settings.includeHtml === "boolean" ? settings.includeHtml : true);
}
function one(value, includeImageAlt, includeHtml) {
	if (node(value)) {
		if ("value" in value) return value.type === "html" && !includeHtml ? "" : value.value;
		if (includeImageAlt && "alt" in value && value.alt) return value.alt;
		if ("children" in value) return all(value.children, includeImageAlt, includeHtml);
	}
	if (Array.isArray(value)) return all(value, includeImageAlt, includeHtml);
	return "";
}
function all(values, includeImageAlt, includeHtml) {
	const result = [];
	let index = -1;
	while (++index < values.length) result[index] = one(values[index], includeImageAlt, includeHtml);
	return result.join("");
}
function node(value) {
	return Boolean(value && typeof value === "object");
}
// node_modules/mdast-util-to-markdown/lib/util/format-heading-as-setext.js
function formatHeadingAsSetext(node, state) {
	let literalWithBreak = false;
	visit(node, function(node) {
		if ("value" in node && /\r?\n|\r/.test(node.value) || node.type === "break") {
			literalWithBreak = true;
			return false;
		}
	});
	return Boolean((!node.depth || node.depth < 3) && toString(node) && (state.options.setext || literalWithBreak));
}
// node_modules/mdast-util-to-markdown/lib/handle/heading.js
function heading(node, _, state, info) {
	const rank = Math.max(Math.min(6, node.depth || 1), 1);
	const tracker = state.createTracker(info);
	if (formatHeadingAsSetext(node, state)) {
		const exit = state.enter("headingSetext");
		const subexit = state.enter("phrasing");
		const value = state.containerPhrasing(node, {
			...tracker.current(),
			before: "\n",
			after: "\n"
		});
		subexit();
		exit();
		return value + "\n" + (rank === 1 ? "=" : "-").repeat(value.length - (Math.max(value.lastIndexOf("\r"), value.lastIndexOf("\n")) + 1));
	}
	const sequence = "#".repeat(rank);
	const exit = state.enter("headingAtx");
	const subexit = state.enter("phrasing");
	tracker.move(sequence + " ");
	let value = state.containerPhrasing(node, {
		before: "# ",
		after: "\n",
		...tracker.current()
	});
	const head = value.charCodeAt(0);
	if (head === 9 || head === 32) value = encodeCharacterReference(head) + value.slice(1);
	value = value ? sequence + " " + value : sequence;
	if (state.options.closeAtx) value += " " + sequence;
	subexit();
	exit();
	return value;
}
// node_modules/mdast-util-to-markdown/lib/handle/html.js
html.peek = htmlPeek;
function html(node) {
	return node.value || "";
}
function htmlPeek() {
	return "<";
}
// node_modules/mdast-util-to-markdown/lib/handle/image.js
image.peek = imagePeek;
function image(node, _, state, info) {
	const quote = checkQuote(state);
	const suffix = quote === "\"" ? "Quote" : "Apostrophe";
	const exit = state.enter("image");
	let subexit = state.enter("label");
	const tracker = state.createTracker(info);
	let value = tracker.move("![");
	value += tracker.move(state.safe(node.alt, {
		before: value,
		after: "]",
		...tracker.current()
	}));
	value += tracker.move("](");
	subexit();
	if (!node.url && node.title || /^<|[\0- \u007F]/.test(node.url)) {
		subexit = state.enter("destinationLiteral");
		value += tracker.move("<");
		value += tracker.move(state.safe(node.url, {
			before: value,
			after: ">",
			...tracker.current()
		}));
		value += tracker.move(">");
	} else {
		subexit = state.enter("destinationRaw");
		value += tracker.move(state.safe(node.url, {
			before: value,
			after: node.title ? " " : ")",
			...tracker.current()
		}));
	}
	subexit();
	if (node.title) {
		subexit = state.enter(`title${suffix}`);
		value += tracker.move(" " + quote);
		value += tracker.move(state.safe(node.title, {
			before: value,
			after: quote,
			...tracker.current()
		}));
		value += tracker.move(quote);
		subexit();
	}
	value += tracker.move(")");
	exit();
	return value;
}
function imagePeek() {
	return "!";
}
// node_modules/mdast-util-to-markdown/lib/handle/image-reference.js
imageReference.peek = imageReferencePeek;
function imageReference(node, _, state, info) {
	const type = node.referenceType;
	const exit = state.enter("imageReference");
	let subexit = state.enter("label");
	const tracker = state.createTracker(info);
	let value = tracker.move("![");
	const alt = state.safe(node.alt, {
		before: value,
		after: "]",
		...tracker.current()
	});
	value += tracker.move(alt + "][");
	subexit();
	const stack = state.stack;
	state.stack = stack.filter(function(d) {
		return d !== "phrasing";
	});
	subexit = state.enter("reference");
	const reference = state.safe(state.associationId(node), {
		before: value,
		after: "]",
		...tracker.current()
	});
	subexit();
	state.stack = stack;
	exit();
	if (type === "full" || !alt || alt !== reference) value += tracker.move(reference + "]");
	else if (type === "shortcut") value = value.slice(0, -1);
	else value += tracker.move("]");
	return value;
}
function imageReferencePeek() {
	return "!";
}
// node_modules/mdast-util-to-markdown/lib/handle/inline-code.js
inlineCode.peek = inlineCodePeek;
function inlineCode(node, _, state) {
	let value = node.value || "";
	let sequence = "`";
	let index = -1;
	while (new RegExp("(^|[^`])" + sequence + "([^`]|$)").test(value)) sequence += "`";
	if (/[^\n\r ]/.test(value) && (/^[\n\r ]/.test(value) && /[\n\r ]$/.test(value) || /^`|`$/.test(value))) value = " " + value + " ";
	while (++index < state.unsafe.length) {
		const pattern = state.unsafe[index];
		const expression = state.compilePattern(pattern);
		if (!pattern.atBreak) continue;
		let match;
		while (match = expression.exec(value)) {
			let position = match.index;
			if (value.charCodeAt(position) === 10 && value.charCodeAt(position - 1) === 13) position--;
			value = value.slice(0, position) + " " + value.slice(match.index + 1);
		}
	}
	return sequence + value + sequence;
}
function inlineCodePeek() {
	return "`";
}
// node_modules/mdast-util-to-markdown/lib/util/format-link-as-autolink.js
function formatLinkAsAutolink(node, state) {
	const raw = toString(node);
	return Boolean(!state.options.resourceLink && node.url && !node.title && node.children && node.children.length === 1 && node.children[0].type === "text" && (raw === node.url || "mailto:" + raw === node.url) && /^[a-z][+\-.a-z]+:/i.test(node.url) && !/[\0- <>\u007F]/.test(node.url));
}
// node_modules/mdast-util-to-markdown/lib/handle/link.js
link$1.peek = linkPeek;
function link$1(node, _, state, info) {
	const quote = checkQuote(state);
	const suffix = quote === "\"" ? "Quote" : "Apostrophe";
	const tracker = state.createTracker(info);
	if (formatLinkAsAutolink(node, state)) {
		const stack = state.stack;
		state.stack = stack.filter(function(d) {
			return d !== "phrasing";
		});
		const exit = state.enter("autolink");
		let value = tracker.move("<");
		value += tracker.move(state.containerPhrasing(node, {
			before: value,
			after: ">",
			...tracker.current()
		}));
		value += tracker.move(">");
		exit();
		state.stack = stack;
		return value;
	}
	const exit = state.enter("link");
	let subexit = state.enter("label");
	let value = tracker.move("[");
	const text = state.containerPhrasing(node, {
		before: value,
		after: "](",
		...tracker.current()
	});
	value += tracker.move(text);
	subexit();
	value += tracker.move("](");
	const enclose = /^<|[\0- \u007F]/.test(node.url);
	const last = info.before.charAt(info.before.length - 1);
	let title = node.title || void 0;
	if (!title && !enclose && (last === "\n" || last === "\r")) {
		let index = 0;
		while (index < text.length && text.charCodeAt(index) !== 93) index += text.charCodeAt(index) === 92 ? 2 : 1;
		if (text.charCodeAt(index + 1) === 58) title = "";
	}
	if (!node.url && typeof title === "string" || enclose) {
		subexit = state.enter("destinationLiteral");
		value += tracker.move("<");
		value += tracker.move(state.safe(node.url, {
			before: value,
			after: ">",
			...tracker.current()
		}));
		value += tracker.move(">");
	} else {
		subexit = state.enter("destinationRaw");
		value += tracker.move(state.safe(node.url, {
			before: value,
			after: typeof title === "string" ? " " : ")",
			...tracker.current()
		}));
	}
	subexit();
	if (typeof title === "string") {
		subexit = state.enter(`title${suffix}`);
		value += tracker.move(" " + quote);
		value += tracker.move(state.safe(title, {
			before: value,
			after: quote,
			...tracker.current()
		}));
		value += tracker.move(quote);
		subexit();
	}
	value += tracker.move(")");
	exit();
	return value;
}
function linkPeek(node, _, state) {
	return formatLinkAsAutolink(node, state) ? "<" : "[";
}
// node_modules/mdast-util-to-markdown/lib/handle/link-reference.js
linkReference.peek = linkReferencePeek;
function linkReference(node, _, state, info) {
	const type = node.referenceType;
	const exit = state.enter("linkReference");
	let subexit = state.enter("label");
	const tracker = state.createTracker(info);
	let value = tracker.move("[");
	const text = state.containerPhrasing(node, {
		before: value,
		after: "]",
		...tracker.current()
	});
	value += tracker.move(text + "][");
	subexit();
	const stack = state.stack;
	state.stack = stack.filter(function(d) {
		return d !== "phrasing";
	});
	subexit = state.enter("reference");
	const reference = state.safe(state.associationId(node), {
		before: value,
		after: "]",
		...tracker.current()
	});
	subexit();
	state.stack = stack;
	exit();
	if (type === "full" || !text || text !== reference) value += tracker.move(reference + "]");
	else if (type === "shortcut") value = value.slice(0, -1);
	else value += tracker.move("]");
	return value;
}
function linkReferencePeek() {
	return "[";
}
// node_modules/mdast-util-to-markdown/lib/util/check-bullet.js
function checkBullet(state) {
	const marker = state.options.bullet || "*";
	if (marker !== "*" && marker !== "+" && marker !== "-") throw new Error("Cannot serialize items with `" + marker + "` for `options.bullet`, expected `*`, `+`, or `-`");
	return marker;
}
// node_modules/mdast-util-to-markdown/lib/util/check-bullet-other.js
function checkBulletOther(state) {
	const bullet = checkBullet(state);
	const bulletOther = state.options.bulletOther;
	if (!bulletOther) return bullet === "*" ? "-" : "*";
	if (bulletOther !== "*" && bulletOther !== "+" && bulletOther !== "-") throw new Error("Cannot serialize items with `" + bulletOther + "` for `options.bulletOther`, expected `*`, `+`, or `-`");
	if (bulletOther === bullet) throw new Error("Expected `bullet` (`" + bullet + "`) and `bulletOther` (`" + bulletOther + "`) to be different");
	return bulletOther;
}
// node_modules/mdast-util-to-markdown/lib/util/check-bullet-ordered.js
function checkBulletOrdered(state) {
	const marker = state.options.bulletOrdered || ".";
	if (marker !== "." && marker !== ")") throw new Error("Cannot serialize items with `" + marker + "` for `options.bulletOrdered`, expected `.` or `)`");
	return marker;
}
// node_modules/mdast-util-to-markdown/lib/util/check-rule.js
function checkRule(state) {
	const marker = state.options.rule || "*";
	if (marker !== "*" && marker !== "-" && marker !== "_") throw new Error("Cannot serialize rules with `" + marker + "` for `options.rule`, expected `*`, `-`, or `_`");
	return marker;
}
// node_modules/mdast-util-to-markdown/lib/handle/list.js
function list$1(node, parent, state, info) {
	const exit = state.enter("list");
	const bulletCurrent = state.bulletCurrent;
	let bullet = node.ordered ? checkBulletOrdered(state) : checkBullet(state);
	const bulletOther = node.ordered ? bullet === "." ? ")" : "." : checkBulletOther(state);
	let useDifferentMarker = parent && state.bulletLastUsed ? bullet === state.bulletLastUsed : false;
	if (!node.ordered) {
		const firstListItem = node.children ? node.children[0] : void 0;
		if ((bullet === "*" || bullet === "-") && firstListItem && (!firstListItem.children || !firstListItem.children[0]) && state.stack[state.stack.length - 1] === "list" && state.stack[state.stack.length - 2] === "listItem" && state.stack[state.stack.length - 3] === "list" && state.stack[state.stack.length - 4] === "listItem" && state.indexStack[state.indexStack.length - 1] === 0 && state.indexStack[state.indexStack.length - 2] === 0 && state.indexStack[state.indexStack.length - 3] === 0) useDifferentMarker = true;
		if (checkRule(state) === bullet && firstListItem) {
			let index = -1;
			while (++index < node.children.length) {
				const item = node.children[index];
				if (item && item.type === "listItem" && item.children && item.children[0] && item.children[0].type === "thematicBreak") {
					useDifferentMarker = true;
					break;
				}
			}
		}
	}
	if (useDifferentMarker) bullet = bulletOther;
	state.bulletCurrent = bullet;
	const value = state.containerFlow(node, info);
	state.bulletLastUsed = bullet;
	state.bulletCurrent = bulletCurrent;
	exit();
	return value;
}
// node_modules/mdast-util-to-markdown/lib/util/check-list-item-indent.js
function checkListItemIndent(state) {
	const style = state.options.listItemIndent || "one";
	if (style !== "tab" && style !== "one" && style !== "mixed") throw new Error("Cannot serialize items with `" + style + "` for `options.listItemIndent`, expected `tab`, `one`, or `mixed`");
	return style;
}
// node_modules/mdast-util-to-markdown/lib/handle/list-item.js
function listItem(node, parent, state, info) {
	const listItemIndent = checkListItemIndent(state);
	let bullet = state.bulletCurrent || checkBullet(state);
	if (parent && parent.type === "list" && parent.ordered) bullet = (typeof parent.start === "number" && parent.start > -1 ? parent.start : 1) + (state.options.incrementListMarker === false ? 0 : parent.children.indexOf(node)) + bullet;
	let size = bullet.length + 1;
	if (listItemIndent === "tab" || listItemIndent === "mixed" && (parent && parent.type === "list" && parent.spread || node.spread)) size = Math.ceil(size / 4) * 4;
	const tracker = state.createTracker(info);
	tracker.move(bullet + " ".repeat(size - bullet.length));
	tracker.shift(size);
	const exit = state.enter("listItem");
	const value = state.indentLines(state.containerFlow(node, tracker.current()), map);
	exit();
	return value;
	function map(line, index, blank) {
		if (index) return (blank ? "" : " ".repeat(size)) + line;
		return (blank ? bullet : bullet + " ".repeat(size - bullet.length)) + line;
	}
}
// node_modules/mdast-util-to-markdown/lib/handle/paragraph.js
function paragraph(node, _, state, info) {
	const exit = state.enter("paragraph");
	const subexit = state.enter("phrasing");
	const value = state.containerPhrasing(node, info);
	subexit();
	exit();
	return value;
}
// node_modules/mdast-util-to-markdown/lib/handle/root.js
function root(node, _, state, info) {
	if (!node.children.some(function(d) {
		return phrasing$1(d);
	})) return state.containerFlow(node, info);
	const exit = state.enter("phrasing");
	const value = state.containerPhrasing(node, info);
	exit();
	return value;
}
// node_modules/mdast-util-to-markdown/lib/util/check-strong.js
function checkStrong(state) {
	const marker = state.options.strong || "*";
	if (marker !== "*" && marker !== "_") throw new Error("Cannot serialize strong with `" + marker + "` for `options.strong`, expected `*`, or `_`");
	return marker;
}
// node_modules/mdast-util-to-markdown/lib/handle/strong.js
strong.attention = attention$1;
strong.peek = peek;
function strong(node, _, state, info) {
	const exit = state.enter("phrasing");
	const item = attentionItem(node, attention$1, state, state.createTracker(info));
	const value = item ? serialize([item], info.before, info.after) : "";
	exit();
	return value;
}
function attention$1(_, state) {
	return {
		construct: "strong",
		markers: checkStrong(state) === "*" ? ["*", "_"] : ["_", "*"],
		sizes: [2]
	};
}
function peek(_, _1, state) {
	return state.options.strong || "*";
}
// node_modules/mdast-util-to-markdown/lib/handle/text.js
function text$3(node, parent, state, info) {
	const siblings = parent ? parent.children : [];
	const index = state.indexStack[state.indexStack.length - 1];
	return state.safe(node.value, {
		...info,
		afterNode: siblings[index + 1],
		beforeNode: siblings[index - 1]
	});
}
// node_modules/mdast-util-to-markdown/lib/util/check-rule-repetition.js
function checkRuleRepetition(state) {
	const repetition = state.options.ruleRepetition || 3;
	if (repetition < 3) throw new Error("Cannot serialize rules with repetition `" + repetition + "` for `options.ruleRepetition`, expected `3` or more");
	return repetition;
}
// node_modules/mdast-util-to-markdown/lib/handle/thematic-break.js
function thematicBreak$1(_, _1, state) {
	const value = (checkRule(state) + (state.options.ruleSpaces ? " " : "")).repeat(checkRuleRepetition(state));
	return state.options.ruleSpaces ? value.slice(0, -1) : value;
}
// node_modules/mdast-util-to-markdown/lib/handle/index.js
const handle = {
	blockquote,
	break: hardBreak,
	code: code$2,
	definition: definition$1,
	emphasis,
	hardBreak,
	heading,
	html,
	image,
	imageReference,
	inlineCode,
	link: link$1,
	linkReference,
	list: list$1,
	listItem,
	paragraph,
	root,
	strong,
	text: text$3,
	thematicBreak: thematicBreak$1
};
// node_modules/mdast-util-to-markdown/lib/join.js
const join = [joinDefaults];
function joinDefaults(left, right, parent, state) {
	if (right.type === "code" && formatCodeAsIndented(right, state) && (left.type === "list" || left.type === right.type && formatCodeAsIndented(left, state))) return false;
	if ("spread" in parent && typeof parent.spread === "boolean") {
		if (parent.spread) return 1;
		if (left.type === "html") {
			const kind = htmlKind(left.value);
			if (kind === void 0 || kind === 6 || kind === 7) return 1;
		}
		if (left.type === "blockquote" && right.type === "blockquote") return 1;
		if ((left.type === "definition" || left.type === "paragraph") && right.type === "list" && (right.ordered && typeof right.start === "number" && right.start !== 1 || right.children.length > 0 && right.children[0].children.length === 0)) return 1;
		if (left.type === "paragraph" && right.type === "thematicBreak" && checkRule(state) === "-" && !state.options.ruleSpaces) return 1;
		let tail = left;
		while ((tail.type === "blockquote" || tail.type === "list" || tail.type === "listItem") && tail.children.length > 0) tail = tail.children[tail.children.length - 1];
		if (tail.type !== "definition" && tail.type !== "paragraph") return 0;
		if (right.type === "code" && formatCodeAsIndented(right, state)) return 1;
		if (right.type === "html") {
			const kind = htmlKind(right.value);
			if (kind === void 0 || kind === 7) return 1;
		}
		if ((left.type === "paragraph" || left !== tail) && (right.type === "definition" || right.type === "heading" && formatHeadingAsSetext(right, state) || right.type === "paragraph")) return 1;
		return 0;
	}
}
// node_modules/mdast-util-to-markdown/lib/unsafe.js
const fullPhrasingSpans = [
	"autolink",
	"destinationLiteral",
	"destinationRaw",
	"reference",
	"titleQuote",
	"titleApostrophe"
];
const unsafe = [
	{
		character: "	",
		after: "[\\r\\n]",
		inConstruct: "phrasing"
	},
	{
		character: "	",
		before: "[\\r\\n]",
		inConstruct: "phrasing"
	},
	{
		character: "	",
		inConstruct: ["codeFencedLangGraveAccent", "codeFencedLangTilde"]
	},
	{
		character: "\r",
		inConstruct: [
			"codeFencedLangGraveAccent",
			"codeFencedLangTilde",
			"codeFencedMetaGraveAccent",
			"codeFencedMetaTilde",
			"destinationLiteral",
			"headingAtx"
		]
	},
	{
		character: "\n",
		inConstruct: [
			"codeFencedLangGraveAccent",
			"codeFencedLangTilde",
			"codeFencedMetaGraveAccent",
			"codeFencedMetaTilde",
			"destinationLiteral",
			"headingAtx"
		]
	},
	{
		character: "\r",
		before: "[\\r\\n]",
		inConstruct: "phrasing"
	},
	{
		character: "\r",
		after: "\\r",
		inConstruct: "phrasing"
	},
	{
		character: "\n",
		before: "\\n",
		inConstruct: "phrasing"
	},
	{
		character: "\n",
		after: "[\\r\\n]",
		inConstruct: "phrasing"
	},
	{
		character: " ",
		after: "[\\r\\n]",
		inConstruct: "phrasing"
	},
	{
		character: " ",
		before: "[\\r\\n]",
		inConstruct: "phrasing"
	},
	{
		character: " ",
		inConstruct: ["codeFencedLangGraveAccent", "codeFencedLangTilde"]
	},
	{
		character: "!",
		after: "\\[",
		inConstruct: "phrasing",
		notInConstruct: fullPhrasingSpans
	},
	{
		character: "\"",
		inConstruct: "titleQuote"
	},
	{
		atBreak: true,
		character: "#"
	},
	{
		character: "#",
		inConstruct: "headingAtx",
		after: "(?:[\r\n]|$)"
	},
	{
		character: "&",
		after: "[#A-Za-z]",
		inConstruct: [
			"codeFencedLangGraveAccent",
			"codeFencedLangTilde",
			"codeFencedMetaGraveAccent",
			"codeFencedMetaTilde",
			"destinationLiteral",
			"destinationRaw",
			"phrasing",
			"titleApostrophe",
			"titleQuote"
		]
	},
	{
		character: "'",
		inConstruct: "titleApostrophe"
	},
	{
		character: "(",
		inConstruct: "destinationRaw"
	},
	{
		before: "\\]",
		character: "(",
		inConstruct: "phrasing",
		notInConstruct: fullPhrasingSpans
	},
	{
		atBreak: true,
		before: "\\d+",
		character: ")"
	},
	{
		character: ")",
		inConstruct: "destinationRaw"
	},
	{
		atBreak: true,
		character: "*",
		after: "(?:[ 	\r\n*])"
	},
	{
		character: "*",
		inConstruct: "phrasing",
		notInConstruct: fullPhrasingSpans
	},
	{
		atBreak: true,
		character: "+",
		after: "(?:[ 	\r\n])"
	},
	{
		atBreak: true,
		character: "-",
		after: "(?:[ 	\r\n-])"
	},
	{
		atBreak: true,
		before: "\\d+",
		character: ".",
		after: "(?:[ 	\r\n]|$)"
	},
	{
		atBreak: true,
		character: "<",
		after: "[!/?A-Za-z]"
	},
	{
		character: "<",
		after: "[!/?A-Za-z]",
		inConstruct: "phrasing",
		notInConstruct: fullPhrasingSpans
	},
	{
		character: "<",
		inConstruct: "destinationLiteral"
	},
	{
		character: "<",
		before: "[( ]",
		inConstruct: "destinationRaw"
	},
	{
		atBreak: true,
		character: "="
	},
	{
		atBreak: true,
		character: ">"
	},
	{
		character: ">",
		inConstruct: "destinationLiteral"
	},
	{
		atBreak: true,
		character: "["
	},
	{
		character: "[",
		inConstruct: "phrasing",
		notInConstruct: fullPhrasingSpans
	},
	{
		character: "[",
		inConstruct: ["label", "reference"]
	},
	{
		character: "\\",
		after: "[\\r\\n]",
		inConstruct: "phrasing"
	},
	{
		character: "]",
		inConstruct: ["label", "reference"]
	},
	{
		atBreak: true,
		character: "_"
	},
	{
		character: "_",
		inConstruct: "phrasing",
		notInConstruct: fullPhrasingSpans
	},
	{
		atBreak: true,
		character: "`"
	},
	{
		character: "`",
		inConstruct: ["codeFencedLangGraveAccent", "codeFencedMetaGraveAccent"]
	},
	{
		character: "`",
		inConstruct: "phrasing",
		notInConstruct: fullPhrasingSpans
	},
	{
		atBreak: true,
		character: "~"
	},
	{
		character: "<",
		inConstruct: "autolink"
	},
	{
		character: ">",
		inConstruct: "autolink"
	},
	{
		character: "",
		inConstruct: "autolink"
	}
];
let code$1 = -1;
while (++code$1 < 33) unsafe.push({
	character: String.fromCharCode(code$1),
	inConstruct: "autolink"
});
// node_modules/character-entities/index.js
const characterEntities = {
	AElig: "Æ",
	AMP: "&",
	Aacute: "Á",
	Abreve: "Ă",
	Acirc: "Â",
	Acy: "А",
	Afr: "𝔄",
	Agrave: "À",
	Alpha: "Α",
	Amacr: "Ā",
	And: "⩓",
	Aogon: "Ą",
	Aopf: "𝔸",
	ApplyFunction: "⁡",
	Aring: "Å",
	Ascr: "𝒜",
	Assign: "≔",
	Atilde: "Ã",
	Auml: "Ä",
	Backslash: "∖",
	Barv: "⫧",
	Barwed: "⌆",
	Bcy: "Б",
	Because: "∵",
	Bernoullis: "ℬ",
	Beta: "Β",
	Bfr: "𝔅",
	Bopf: "𝔹",
	Breve: "˘",
	Bscr: "ℬ",
	Bumpeq: "≎",
	CHcy: "Ч",
	COPY: "©",
	Cacute: "Ć",
	Cap: "⋒",
	CapitalDifferentialD: "ⅅ",
	Cayleys: "ℭ",
	Ccaron: "Č",
	Ccedil: "Ç",
	Ccirc: "Ĉ",
	Cconint: "∰",
	Cdot: "Ċ",
	Cedilla: "¸",
	CenterDot: "·",
	Cfr: "ℭ",
	Chi: "Χ",
	CircleDot: "⊙",
	CircleMinus: "⊖",
	CirclePlus: "⊕",
	CircleTimes: "⊗",
	ClockwiseContourIntegral: "∲",
	CloseCurlyDoubleQuote: "”",
	CloseCurlyQuote: "’",
	Colon: "∷",
	Colone: "⩴",
	Congruent: "≡",
	Conint: "∯",
	ContourIntegral: "∮",
	Copf: "ℂ",
	Coproduct: "∐",
	CounterClockwiseContourIntegral: "∳",
	Cross: "⨯",
	Cscr: "𝒞",
	Cup: "⋓",
	CupCap: "≍",
	DD: "ⅅ",
	DDotrahd: "⤑",
	DJcy: "Ђ",
	DScy: "Ѕ",
	DZcy: "Џ",
	Dagger: "‡",
	Darr: "↡",
	Dashv: "⫤",
	Dcaron: "Ď",
	Dcy: "Д",
	Del: "∇",
	Delta: "Δ",
	Dfr: "𝔇",
	DiacriticalAcute: "´",
	DiacriticalDot: "˙",
	DiacriticalDoubleAcute: "˝",
	DiacriticalGrave: "`",
	DiacriticalTilde: "˜",
	Diamond: "⋄",
	DifferentialD: "ⅆ",
	Dopf: "𝔻",
	Dot: "¨",
	DotDot: "⃜",
	DotEqual: "≐",
	DoubleContourIntegral: "∯",
	DoubleDot: "¨",
	DoubleDownArrow: "⇓",
	DoubleLeftArrow: "⇐",
	DoubleLeftRightArrow: "⇔",
	DoubleLeftTee: "⫤",
	DoubleLongLeftArrow: "⟸",
	DoubleLongLeftRightArrow: "⟺",
	DoubleLongRightArrow: "⟹",
	DoubleRightArrow: "⇒",
	DoubleRightTee: "⊨",
	DoubleUpArrow: "⇑",
	DoubleUpDownArrow: "⇕",
	DoubleVerticalBar: "∥",
	DownArrow: "↓",
	DownArrowBar: "⤓",
	DownArrowUpArrow: "⇵",
	DownBreve: "̑",
	DownLeftRightVector: "⥐",
	DownLeftTeeVector: "⥞",
	DownLeftVector: "↽",
	DownLeftVectorBar: "⥖",
	DownRightTeeVector: "⥟",
	DownRightVector: "⇁",
	DownRightVectorBar: "⥗",
	DownTee: "⊤",
	DownTeeArrow: "↧",
	Downarrow: "⇓",
	Dscr: "𝒟",
	Dstrok: "Đ",
	ENG: "Ŋ",
	ETH: "Ð",
	Eacute: "É",
	Ecaron: "Ě",
	Ecirc: "Ê",
	Ecy: "Э",
	Edot: "Ė",
	Efr: "𝔈",
	Egrave: "È",
	Element: "∈",
	Emacr: "Ē",
	EmptySmallSquare: "◻",
	EmptyVerySmallSquare: "▫",
	Eogon: "Ę",
	Eopf: "𝔼",
	Epsilon: "Ε",
	Equal: "⩵",
	EqualTilde: "≂",
	Equilibrium: "⇌",
	Escr: "ℰ",
	Esim: "⩳",
	Eta: "Η",
	Euml: "Ë",
	Exists: "∃",
	ExponentialE: "ⅇ",
	Fcy: "Ф",
	Ffr: "𝔉",
	FilledSmallSquare: "◼",
	FilledVerySmallSquare: "▪",
	Fopf: "𝔽",
	ForAll: "∀",
	Fouriertrf: "ℱ",
	Fscr: "ℱ",
	GJcy: "Ѓ",
	GT: ">",
	Gamma: "Γ",
	Gammad: "Ϝ",
	Gbreve: "Ğ",
	Gcedil: "Ģ",
	Gcirc: "Ĝ",
	Gcy: "Г",
	Gdot: "Ġ",
	Gfr: "𝔊",
	Gg: "⋙",
	Gopf: "𝔾",
	GreaterEqual: "≥",
	GreaterEqualLess: "⋛",
	GreaterFullEqual: "≧",
	GreaterGreater: "⪢",
	GreaterLess: "≷",
	GreaterSlantEqual: "⩾",
	GreaterTilde: "≳",
	Gscr: "𝒢",
	Gt: "≫",
	HARDcy: "Ъ",
	Hacek: "ˇ",
	Hat: "^",
	Hcirc: "Ĥ",
	Hfr: "ℌ",
	HilbertSpace: "ℋ",
	Hopf: "ℍ",
	HorizontalLine: "─",
	Hscr: "ℋ",
	Hstrok: "Ħ",
	HumpDownHump: "≎",
	HumpEqual: "≏",
	IEcy: "Е",
	IJlig: "Ĳ",
	IOcy: "Ё",
	Iacute: "Í",
	Icirc: "Î",
	Icy: "И",
	Idot: "İ",
	Ifr: "ℑ",
	Igrave: "Ì",
	Im: "ℑ",
	Imacr: "Ī",
	ImaginaryI: "ⅈ",
	Implies: "⇒",
	Int: "∬",
	Integral: "∫",
	Intersection: "⋂",
	InvisibleComma: "⁣",
	InvisibleTimes: "⁢",
	Iogon: "Į",
	Iopf: "𝕀",
	Iota: "Ι",
	Iscr: "ℐ",
	Itilde: "Ĩ",
	Iukcy: "І",
	Iuml: "Ï",
	Jcirc: "Ĵ",
	Jcy: "Й",
	Jfr: "𝔍",
	Jopf: "𝕁",
	Jscr: "𝒥",
	Jsercy: "Ј",
	Jukcy: "Є",
	KHcy: "Х",
	KJcy: "Ќ",
	Kappa: "Κ",
	Kcedil: "Ķ",
	Kcy: "К",
	Kfr: "𝔎",
	Kopf: "𝕂",
	Kscr: "𝒦",
	LJcy: "Љ",
	LT: "<",
	Lacute: "Ĺ",
	Lambda: "Λ",
	Lang: "⟪",
	Laplacetrf: "ℒ",
	Larr: "↞",
	Lcaron: "Ľ",
	Lcedil: "Ļ",
	Lcy: "Л",
	LeftAngleBracket: "⟨",
	LeftArrow: "←",
	LeftArrowBar: "⇤",
	LeftArrowRightArrow: "⇆",
	LeftCeiling: "⌈",
	LeftDoubleBracket: "⟦",
	LeftDownTeeVector: "⥡",
	LeftDownVector: "⇃",
	LeftDownVectorBar: "⥙",
	LeftFloor: "⌊",
	LeftRightArrow: "↔",
	LeftRightVector: "⥎",
	LeftTee: "⊣",
	LeftTeeArrow: "↤",
	LeftTeeVector: "⥚",
	LeftTriangle: "⊲",
	LeftTriangleBar: "⧏",
	LeftTriangleEqual: "⊴",
	LeftUpDownVector: "⥑",
	LeftUpTeeVector: "⥠",
	LeftUpVector: "↿",
	LeftUpVectorBar: "⥘",
	LeftVector: "↼",
	LeftVectorBar: "⥒",
	Leftarrow: "⇐",
	Leftrightarrow: "⇔",
	LessEqualGreater: "⋚",
	LessFullEqual: "≦",
	LessGreater: "≶",
	LessLess: "⪡",
	LessSlantEqual: "⩽",
	LessTilde: "≲",
	Lfr: "𝔏",
	Ll: "⋘",
	Lleftarrow: "⇚",
	Lmidot: "Ŀ",
	LongLeftArrow: "⟵",
	LongLeftRightArrow: "⟷",
	LongRightArrow: "⟶",
	Longleftarrow: "⟸",
	Longleftrightarrow: "⟺",
	Longrightarrow: "⟹",
	Lopf: "𝕃",
	LowerLeftArrow: "↙",
	LowerRightArrow: "↘",
	Lscr: "ℒ",
	Lsh: "↰",
	Lstrok: "Ł",
	Lt: "≪",
	Map: "⤅",
	Mcy: "М",
	MediumSpace: " ",
	Mellintrf: "ℳ",
	Mfr: "𝔐",
	MinusPlus: "∓",
	Mopf: "𝕄",
	Mscr: "ℳ",
	Mu: "Μ",
	NJcy: "Њ",
	Nacute: "Ń",
	Ncaron: "Ň",
	Ncedil: "Ņ",
	Ncy: "Н",
	NegativeMediumSpace: "​",
	NegativeThickSpace: "​",
	NegativeThinSpace: "​",
	NegativeVeryThinSpace: "​",
	NestedGreaterGreater: "≫",
	NestedLessLess: "≪",
	NewLine: "\n",
	Nfr: "𝔑",
	NoBreak: "⁠",
	NonBreakingSpace: "\xA0",
	Nopf: "ℕ",
	Not: "⫬",
	NotCongruent: "≢",
	NotCupCap: "≭",
	NotDoubleVerticalBar: "∦",
	NotElement: "∉",
	NotEqual: "≠",
	NotEqualTilde: "≂̸",
	NotExists: "∄",
	NotGreater: "≯",
	NotGreaterEqual: "≱",
	NotGreaterFullEqual: "≧̸",
	NotGreaterGreater: "≫̸",
	NotGreaterLess: "≹",
	NotGreaterSlantEqual: "⩾̸",
	NotGreaterTilde: "≵",
	NotHumpDownHump: "≎̸",
	NotHumpEqual: "≏̸",
	NotLeftTriangle: "⋪",
	NotLeftTriangleBar: "⧏̸",
	NotLeftTriangleEqual: "⋬",
	NotLess: "≮",
	NotLessEqual: "≰",
	NotLessGreater: "≸",
	NotLessLess: "≪̸",
	NotLessSlantEqual: "⩽̸",
	NotLessTilde: "≴",
	NotNestedGreaterGreater: "⪢̸",
	NotNestedLessLess: "⪡̸",
	NotPrecedes: "⊀",
	NotPrecedesEqual: "⪯̸",
	NotPrecedesSlantEqual: "⋠",
	NotReverseElement: "∌",
	NotRightTriangle: "⋫",
	NotRightTriangleBar: "⧐̸",
	NotRightTriangleEqual: "⋭",
	NotSquareSubset: "⊏̸",
	NotSquareSubsetEqual: "⋢",
	NotSquareSuperset: "⊐̸",
	NotSquareSupersetEqual: "⋣",
	NotSubset: "⊂⃒",
	NotSubsetEqual: "⊈",
	NotSucceeds: "⊁",
	NotSucceedsEqual: "⪰̸",
	NotSucceedsSlantEqual: "⋡",
	NotSucceedsTilde: "≿̸",
	NotSuperset: "⊃⃒",
	NotSupersetEqual: "⊉",
	NotTilde: "≁",
	NotTildeEqual: "≄",
	NotTildeFullEqual: "≇",
	NotTildeTilde: "≉",
	NotVerticalBar: "∤",
	Nscr: "𝒩",
	Ntilde: "Ñ",
	Nu: "Ν",
	OElig: "Œ",
	Oacute: "Ó",
	Ocirc: "Ô",
	Ocy: "О",
	Odblac: "Ő",
	Ofr: "𝔒",
	Ograve: "Ò",
	Omacr: "Ō",
	Omega: "Ω",
	Omicron: "Ο",
	Oopf: "𝕆",
	OpenCurlyDoubleQuote: "“",
	OpenCurlyQuote: "‘",
	Or: "⩔",
	Oscr: "𝒪",
	Oslash: "Ø",
	Otilde: "Õ",
	Otimes: "⨷",
	Ouml: "Ö",
	OverBar: "‾",
	OverBrace: "⏞",
	OverBracket: "⎴",
	OverParenthesis: "⏜",
	PartialD: "∂",
	Pcy: "П",
	Pfr: "𝔓",
	Phi: "Φ",
	Pi: "Π",
	PlusMinus: "±",
	Poincareplane: "ℌ",
	Popf: "ℙ",
	Pr: "⪻",
	Precedes: "≺",
	PrecedesEqual: "⪯",
	PrecedesSlantEqual: "≼",
	PrecedesTilde: "≾",
	Prime: "″",
	Product: "∏",
	Proportion: "∷",
	Proportional: "∝",
	Pscr: "𝒫",
	Psi: "Ψ",
	QUOT: "\"",
	Qfr: "𝔔",
	Qopf: "ℚ",
	Qscr: "𝒬",
	RBarr: "⤐",
	REG: "®",
	Racute: "Ŕ",
	Rang: "⟫",
	Rarr: "↠",
	Rarrtl: "⤖",
	Rcaron: "Ř",
	Rcedil: "Ŗ",
	Rcy: "Р",
	Re: "ℜ",
	ReverseElement: "∋",
	ReverseEquilibrium: "⇋",
	ReverseUpEquilibrium: "⥯",
	Rfr: "ℜ",
	Rho: "Ρ",
	RightAngleBracket: "⟩",
	RightArrow: "→",
	RightArrowBar: "⇥",
	RightArrowLeftArrow: "⇄",
	RightCeiling: "⌉",
	RightDoubleBracket: "⟧",
	RightDownTeeVector: "⥝",
	RightDownVector: "⇂",
	RightDownVectorBar: "⥕",
	RightFloor: "⌋",
	RightTee: "⊢",
	RightTeeArrow: "↦",
	RightTeeVector: "⥛",
	RightTriangle: "⊳",
	RightTriangleBar: "⧐",
	RightTriangleEqual: "⊵",
	RightUpDownVector: "⥏",
	RightUpTeeVector: "⥜",
	RightUpVector: "↾",
	RightUpVectorBar: "⥔",
	RightVector: "⇀",
	RightVectorBar: "⥓",
	Rightarrow: "⇒",
	Ropf: "ℝ",
	RoundImplies: "⥰",
	Rrightarrow: "⇛",
	Rscr: "ℛ",
	Rsh: "↱",
	RuleDelayed: "⧴",
	SHCHcy: "Щ",
	SHcy: "Ш",
	SOFTcy: "Ь",
	Sacute: "Ś",
	Sc: "⪼",
	Scaron: "Š",
	Scedil: "Ş",
	Scirc: "Ŝ",
	Scy: "С",
	Sfr: "𝔖",
	ShortDownArrow: "↓",
	ShortLeftArrow: "←",
	ShortRightArrow: "→",
	ShortUpArrow: "↑",
	Sigma: "Σ",
	SmallCircle: "∘",
	Sopf: "𝕊",
	Sqrt: "√",
	Square: "□",
	SquareIntersection: "⊓",
	SquareSubset: "⊏",
	SquareSubsetEqual: "⊑",
	SquareSuperset: "⊐",
	SquareSupersetEqual: "⊒",
	SquareUnion: "⊔",
	Sscr: "𝒮",
	Star: "⋆",
	Sub: "⋐",
	Subset: "⋐",
	SubsetEqual: "⊆",
	Succeeds: "≻",
	SucceedsEqual: "⪰",
	SucceedsSlantEqual: "≽",
	SucceedsTilde: "≿",
	SuchThat: "∋",
	Sum: "∑",
	Sup: "⋑",
	Superset: "⊃",
	SupersetEqual: "⊇",
	Supset: "⋑",
	THORN: "Þ",
	TRADE: "™",
	TSHcy: "Ћ",
	TScy: "Ц",
	Tab: "	",
	Tau: "Τ",
	Tcaron: "Ť",
	Tcedil: "Ţ",
	Tcy: "Т",
	Tfr: "𝔗",
	Therefore: "∴",
	Theta: "Θ",
	ThickSpace: "  ",
	ThinSpace: " ",
	Tilde: "∼",
	TildeEqual: "≃",
	TildeFullEqual: "≅",
	TildeTilde: "≈",
	Topf: "𝕋",
	TripleDot: "⃛",
	Tscr: "𝒯",
	Tstrok: "Ŧ",
	Uacute: "Ú",
	Uarr: "↟",
	Uarrocir: "⥉",
	Ubrcy: "Ў",
	Ubreve: "Ŭ",
	Ucirc: "Û",
	Ucy: "У",
	Udblac: "Ű",
	Ufr: "𝔘",
	Ugrave: "Ù",
	Umacr: "Ū",
	UnderBar: "_",
	UnderBrace: "⏟",
	UnderBracket: "⎵",
	UnderParenthesis: "⏝",
	Union: "⋃",
	UnionPlus: "⊎",
	Uogon: "Ų",
	Uopf: "𝕌",
	UpArrow: "↑",
	UpArrowBar: "⤒",
	UpArrowDownArrow: "⇅",
	UpDownArrow: "↕",
	UpEquilibrium: "⥮",
	UpTee: "⊥",
	UpTeeArrow: "↥",
	Uparrow: "⇑",
	Updownarrow: "⇕",
	UpperLeftArrow: "↖",
	UpperRightArrow: "↗",
	Upsi: "ϒ",
	Upsilon: "Υ",
	Uring: "Ů",
	Uscr: "𝒰",
	Utilde: "Ũ",
	Uuml: "Ü",
	VDash: "⊫",
	Vbar: "⫫",
	Vcy: "В",
	Vdash: "⊩",
	Vdashl: "⫦",
	Vee: "⋁",
	Verbar: "‖",
	Vert: "‖",
	VerticalBar: "∣",
	VerticalLine: "|",
	VerticalSeparator: "❘",
	VerticalTilde: "≀",
	VeryThinSpace: " ",
	Vfr: "𝔙",
	Vopf: "𝕍",
	Vscr: "𝒱",
	Vvdash: "⊪",
	Wcirc: "Ŵ",
	Wedge: "⋀",
	Wfr: "𝔚",
	Wopf: "𝕎",
	Wscr: "𝒲",
	Xfr: "𝔛",
	Xi: "Ξ",
	Xopf: "𝕏",
	Xscr: "𝒳",
	YAcy: "Я",
	YIcy: "Ї",
	YUcy: "Ю",
	Yacute: "Ý",
	Ycirc: "Ŷ",
	Ycy: "Ы",
	Yfr: "𝔜",
	Yopf: "𝕐",
	Yscr: "𝒴",
	Yuml: "Ÿ",
	ZHcy: "Ж",
	Zacute: "Ź",
	Zcaron: "Ž",
	Zcy: "З",
	Zdot: "Ż",
	ZeroWidthSpace: "​",
	Zeta: "Ζ",
	Zfr: "ℨ",
	Zopf: "ℤ",
	Zscr: "𝒵",
	aacute: "á",
	abreve: "ă",
	ac: "∾",
	acE: "∾̳",
	acd: "∿",
	acirc: "â",
	acute: "´",
	acy: "а",
	aelig: "æ",
	af: "⁡",
	afr: "𝔞",
	agrave: "à",
	alefsym: "ℵ",
	aleph: "ℵ",
	alpha: "α",
	amacr: "ā",
	amalg: "⨿",
	amp: "&",
	and: "∧",
	andand: "⩕",
	andd: "⩜",
	andslope: "⩘",
	andv: "⩚",
	ang: "∠",
	ange: "⦤",
	angle: "∠",
	angmsd: "∡",
	angmsdaa: "⦨",
	angmsdab: "⦩",
	angmsdac: "⦪",
	angmsdad: "⦫",
	angmsdae: "⦬",
	angmsdaf: "⦭",
	angmsdag: "⦮",
	angmsdah: "⦯",
	angrt: "∟",
	angrtvb: "⊾",
	angrtvbd: "⦝",
	angsph: "∢",
	angst: "Å",
	angzarr: "⍼",
	aogon: "ą",
	aopf: "𝕒",
	ap: "≈",
	apE: "⩰",
	apacir: "⩯",
	ape: "≊",
	apid: "≋",
	apos: "'",
	approx: "≈",
	approxeq: "≊",
	aring: "å",
	ascr: "𝒶",
	ast: "*",
	asymp: "≈",
	asympeq: "≍",
	atilde: "ã",
	auml: "ä",
	awconint: "∳",
	awint: "⨑",
	bNot: "⫭",
	backcong: "≌",
	backepsilon: "϶",
	backprime: "‵",
	backsim: "∽",
	backsimeq: "⋍",
	barvee: "⊽",
	barwed: "⌅",
	barwedge: "⌅",
	bbrk: "⎵",
	bbrktbrk: "⎶",
	bcong: "≌",
	bcy: "б",
	bdquo: "„",
	becaus: "∵",
	because: "∵",
	bemptyv: "⦰",
	bepsi: "϶",
	bernou: "ℬ",
	beta: "β",
	beth: "ℶ",
	between: "≬",
	bfr: "𝔟",
	bigcap: "⋂",
	bigcirc: "◯",
	bigcup: "⋃",
	bigodot: "⨀",
	bigoplus: "⨁",
	bigotimes: "⨂",
	bigsqcup: "⨆",
	bigstar: "★",
	bigtriangledown: "▽",
	bigtriangleup: "△",
	biguplus: "⨄",
	bigvee: "⋁",
	bigwedge: "⋀",
	bkarow: "⤍",
	blacklozenge: "⧫",
	blacksquare: "▪",
	blacktriangle: "▴",
	blacktriangledown: "▾",
	blacktriangleleft: "◂",
	blacktriangleright: "▸",
	blank: "␣",
	blk12: "▒",
	blk14: "░",
	blk34: "▓",
	block: "█",
	bne: "=⃥",
	bnequiv: "≡⃥",
	bnot: "⌐",
	bopf: "𝕓",
	bot: "⊥",
	bottom: "⊥",
	bowtie: "⋈",
	boxDL: "╗",
	boxDR: "╔",
	boxDl: "╖",
	boxDr: "╓",
	boxH: "═",
	boxHD: "╦",
	boxHU: "╩",
	boxHd: "╤",
	boxHu: "╧",
	boxUL: "╝",
	boxUR: "╚",
	boxUl: "╜",
	boxUr: "╙",
	boxV: "║",
	boxVH: "╬",
	boxVL: "╣",
	boxVR: "╠",
	boxVh: "╫",
	boxVl: "╢",
	boxVr: "╟",
	boxbox: "⧉",
	boxdL: "╕",
	boxdR: "╒",
	boxdl: "┐",
	boxdr: "┌",
	boxh: "─",
	boxhD: "╥",
	boxhU: "╨",
	boxhd: "┬",
	boxhu: "┴",
	boxminus: "⊟",
	boxplus: "⊞",
	boxtimes: "⊠",
	boxuL: "╛",
	boxuR: "╘",
	boxul: "┘",
	boxur: "└",
	boxv: "│",
	boxvH: "╪",
	boxvL: "╡",
	boxvR: "╞",
	boxvh: "┼",
	boxvl: "┤",
	boxvr: "├",
	bprime: "‵",
	breve: "˘",
	brvbar: "¦",
	bscr: "𝒷",
	bsemi: "⁏",
	bsim: "∽",
	bsime: "⋍",
	bsol: "\\",
	bsolb: "⧅",
	bsolhsub: "⟈",
	bull: "•",
	bullet: "•",
	bump: "≎",
	bumpE: "⪮",
	bumpe: "≏",
	bumpeq: "≏",
	cacute: "ć",
	cap: "∩",
	capand: "⩄",
	capbrcup: "⩉",
	capcap: "⩋",
	capcup: "⩇",
	capdot: "⩀",
	caps: "∩︀",
	caret: "⁁",
	caron: "ˇ",
	ccaps: "⩍",
	ccaron: "č",
	ccedil: "ç",
	ccirc: "ĉ",
	ccups: "⩌",
	ccupssm: "⩐",
	cdot: "ċ",
	cedil: "¸",
	cemptyv: "⦲",
	cent: "¢",
	centerdot: "·",
	cfr: "𝔠",
	chcy: "ч",
	check: "✓",
	checkmark: "✓",
	chi: "χ",
	cir: "○",
	cirE: "⧃",
	circ: "ˆ",
	circeq: "≗",
	circlearrowleft: "↺",
	circlearrowright: "↻",
	circledR: "®",
	circledS: "Ⓢ",
	circledast: "⊛",
	circledcirc: "⊚",
	circleddash: "⊝",
	cire: "≗",
	cirfnint: "⨐",
	cirmid: "⫯",
	cirscir: "⧂",
	clubs: "♣",
	clubsuit: "♣",
	colon: ":",
	colone: "≔",
	coloneq: "≔",
	comma: ",",
	commat: "@",
	comp: "∁",
	compfn: "∘",
	complement: "∁",
	complexes: "ℂ",
	cong: "≅",
	congdot: "⩭",
	conint: "∮",
	copf: "𝕔",
	coprod: "∐",
	copy: "©",
	copysr: "℗",
	crarr: "↵",
	cross: "✗",
	cscr: "𝒸",
	csub: "⫏",
	csube: "⫑",
	csup: "⫐",
	csupe: "⫒",
	ctdot: "⋯",
	cudarrl: "⤸",
	cudarrr: "⤵",
	cuepr: "⋞",
	cuesc: "⋟",
	cularr: "↶",
	cularrp: "⤽",
	cup: "∪",
	cupbrcap: "⩈",
	cupcap: "⩆",
	cupcup: "⩊",
	cupdot: "⊍",
	cupor: "⩅",
	cups: "∪︀",
	curarr: "↷",
	curarrm: "⤼",
	curlyeqprec: "⋞",
	curlyeqsucc: "⋟",
	curlyvee: "⋎",
	curlywedge: "⋏",
	curren: "¤",
	curvearrowleft: "↶",
	curvearrowright: "↷",
	cuvee: "⋎",
	cuwed: "⋏",
	cwconint: "∲",
	cwint: "∱",
	cylcty: "⌭",
	dArr: "⇓",
	dHar: "⥥",
	dagger: "†",
	daleth: "ℸ",
	darr: "↓",
	dash: "‐",
	dashv: "⊣",
	dbkarow: "⤏",
	dblac: "˝",
	dcaron: "ď",
	dcy: "д",
	dd: "ⅆ",
	ddagger: "‡",
	ddarr: "⇊",
	ddotseq: "⩷",
	deg: "°",
	delta: "δ",
	demptyv: "⦱",
	dfisht: "⥿",
	dfr: "𝔡",
	dharl: "⇃",
	dharr: "⇂",
	diam: "⋄",
	diamond: "⋄",
	diamondsuit: "♦",
	diams: "♦",
	die: "¨",
	digamma: "ϝ",
	disin: "⋲",
	div: "÷",
	divide: "÷",
	divideontimes: "⋇",
	divonx: "⋇",
	djcy: "ђ",
	dlcorn: "⌞",
	dlcrop: "⌍",
	dollar: "$",
	dopf: "𝕕",
	dot: "˙",
	doteq: "≐",
	doteqdot: "≑",
	dotminus: "∸",
	dotplus: "∔",
	dotsquare: "⊡",
	doublebarwedge: "⌆",
	downarrow: "↓",
	downdownarrows: "⇊",
	downharpoonleft: "⇃",
	downharpoonright: "⇂",
	drbkarow: "⤐",
	drcorn: "⌟",
	drcrop: "⌌",
	dscr: "𝒹",
	dscy: "ѕ",
	dsol: "⧶",
	dstrok: "đ",
	dtdot: "⋱",
	dtri: "▿",
	dtrif: "▾",
	duarr: "⇵",
	duhar: "⥯",
	dwangle: "⦦",
	dzcy: "џ",
	dzigrarr: "⟿",
	eDDot: "⩷",
	eDot: "≑",
	eacute: "é",
	easter: "⩮",
	ecaron: "ě",
	ecir: "≖",
	ecirc: "ê",
	ecolon: "≕",
	ecy: "э",
	edot: "ė",
	ee: "ⅇ",
	efDot: "≒",
	efr: "𝔢",
	eg: "⪚",
	egrave: "è",
	egs: "⪖",
	egsdot: "⪘",
	el: "⪙",
	elinters: "⏧",
	ell: "ℓ",
	els: "⪕",
	elsdot: "⪗",
	emacr: "ē",
	empty: "∅",
	emptyset: "∅",
	emptyv: "∅",
	emsp13: " ",
	emsp14: " ",
	emsp: " ",
	eng: "ŋ",
	ensp: " ",
	eogon: "ę",
	eopf: "𝕖",
	epar: "⋕",
	eparsl: "⧣",
	eplus: "⩱",
	epsi: "ε",
	epsilon: "ε",
	epsiv: "ϵ",
	eqcirc: "≖",
	eqcolon: "≕",
	eqsim: "≂",
	eqslantgtr: "⪖",
	eqslantless: "⪕",
	equals: "=",
	equest: "≟",
	equiv: "≡",
	equivDD: "⩸",
	eqvparsl: "⧥",
	erDot: "≓",
	erarr: "⥱",
	escr: "ℯ",
	esdot: "≐",
	esim: "≂",
	eta: "η",
	eth: "ð",
	euml: "ë",
	euro: "€",
	excl: "!",
	exist: "∃",
	expectation: "ℰ",
	exponentiale: "ⅇ",
	fallingdotseq: "≒",
	fcy: "ф",
	female: "♀",
	ffilig: "ﬃ",
	fflig: "ﬀ",
	ffllig: "ﬄ",
	ffr: "𝔣",
	filig: "ﬁ",
	fjlig: "fj",
	flat: "♭",
	fllig: "ﬂ",
	fltns: "▱",
	fnof: "ƒ",
	fopf: "𝕗",
	forall: "∀",
	fork: "⋔",
	forkv: "⫙",
	fpartint: "⨍",
	frac12: "½",
	frac13: "⅓",
	frac14: "¼",
	frac15: "⅕",
	frac16: "⅙",
	frac18: "⅛",
	frac23: "⅔",
	frac25: "⅖",
	frac34: "¾",
	frac35: "⅗",
	frac38: "⅜",
	frac45: "⅘",
	frac56: "⅚",
	frac58: "⅝",
	frac78: "⅞",
	frasl: "⁄",
	frown: "⌢",
	fscr: "𝒻",
	gE: "≧",
	gEl: "⪌",
	gacute: "ǵ",
	gamma: "γ",
	gammad: "ϝ",
	gap: "⪆",
	gbreve: "ğ",
	gcirc: "ĝ",
	gcy: "г",
	gdot: "ġ",
	ge: "≥",
	gel: "⋛",
	geq: "≥",
	geqq: "≧",
	geqslant: "⩾",
	ges: "⩾",
	gescc: "⪩",
	gesdot: "⪀",
	gesdoto: "⪂",
	gesdotol: "⪄",
	gesl: "⋛︀",
	gesles: "⪔",
	gfr: "𝔤",
	gg: "≫",
	ggg: "⋙",
	gimel: "ℷ",
	gjcy: "ѓ",
	gl: "≷",
	glE: "⪒",
	gla: "⪥",
	glj: "⪤",
	gnE: "≩",
	gnap: "⪊",
	gnapprox: "⪊",
	gne: "⪈",
	gneq: "⪈",
	gneqq: "≩",
	gnsim: "⋧",
	gopf: "𝕘",
	grave: "`",
	gscr: "ℊ",
	gsim: "≳",
	gsime: "⪎",
	gsiml: "⪐",
	gt: ">",
	gtcc: "⪧",
	gtcir: "⩺",
	gtdot: "⋗",
	gtlPar: "⦕",
	gtquest: "⩼",
	gtrapprox: "⪆",
	gtrarr: "⥸",
	gtrdot: "⋗",
	gtreqless: "⋛",
	gtreqqless: "⪌",
	gtrless: "≷",
	gtrsim: "≳",
	gvertneqq: "≩︀",
	gvnE: "≩︀",
	hArr: "⇔",
	hairsp: " ",
	half: "½",
	hamilt: "ℋ",
	hardcy: "ъ",
	harr: "↔",
	harrcir: "⥈",
	harrw: "↭",
	hbar: "ℏ",
	hcirc: "ĥ",
	hearts: "♥",
	heartsuit: "♥",
	hellip: "…",
	hercon: "⊹",
	hfr: "𝔥",
	hksearow: "⤥",
	hkswarow: "⤦",
	hoarr: "⇿",
	homtht: "∻",
	hookleftarrow: "↩",
	hookrightarrow: "↪",
	hopf: "𝕙",
	horbar: "―",
	hscr: "𝒽",
	hslash: "ℏ",
	hstrok: "ħ",
	hybull: "⁃",
	hyphen: "‐",
	iacute: "í",
	ic: "⁣",
	icirc: "î",
	icy: "и",
	iecy: "е",
	iexcl: "¡",
	iff: "⇔",
	ifr: "𝔦",
	igrave: "ì",
	ii: "ⅈ",
	iiiint: "⨌",
	iiint: "∭",
	iinfin: "⧜",
	iiota: "℩",
	ijlig: "ĳ",
	imacr: "ī",
	image: "ℑ",
	imagline: "ℐ",
	imagpart: "ℑ",
	imath: "ı",
	imof: "⊷",
	imped: "Ƶ",
	in: "∈",
	incare: "℅",
	infin: "∞",
	infintie: "⧝",
	inodot: "ı",
	int: "∫",
	intcal: "⊺",
	integers: "ℤ",
	intercal: "⊺",
	intlarhk: "⨗",
	intprod: "⨼",
	iocy: "ё",
	iogon: "į",
	iopf: "𝕚",
	iota: "ι",
	iprod: "⨼",
	iquest: "¿",
	iscr: "𝒾",
	isin: "∈",
	isinE: "⋹",
	isindot: "⋵",
	isins: "⋴",
	isinsv: "⋳",
	isinv: "∈",
	it: "⁢",
	itilde: "ĩ",
	iukcy: "і",
	iuml: "ï",
	jcirc: "ĵ",
	jcy: "й",
	jfr: "𝔧",
	jmath: "ȷ",
	jopf: "𝕛",
	jscr: "𝒿",
	jsercy: "ј",
	jukcy: "є",
	kappa: "κ",
	kappav: "ϰ",
	kcedil: "ķ",
	kcy: "к",
	kfr: "𝔨",
	kgreen: "ĸ",
	khcy: "х",
	kjcy: "ќ",
	kopf: "𝕜",
	kscr: "𝓀",
	lAarr: "⇚",
	lArr: "⇐",
	lAtail: "⤛",
	lBarr: "⤎",
	lE: "≦",
	lEg: "⪋",
	lHar: "⥢",
	lacute: "ĺ",
	laemptyv: "⦴",
	lagran: "ℒ",
	lambda: "λ",
	lang: "⟨",
	langd: "⦑",
	langle: "⟨",
	lap: "⪅",
	laquo: "«",
	larr: "←",
	larrb: "⇤",
	larrbfs: "⤟",
	larrfs: "⤝",
	larrhk: "↩",
	larrlp: "↫",
	larrpl: "⤹",
	larrsim: "⥳",
	larrtl: "↢",
	lat: "⪫",
	latail: "⤙",
	late: "⪭",
	lates: "⪭︀",
	lbarr: "⤌",
	lbbrk: "❲",
	lbrace: "{",
	lbrack: "[",
	lbrke: "⦋",
	lbrksld: "⦏",
	lbrkslu: "⦍",
	lcaron: "ľ",
	lcedil: "ļ",
	lceil: "⌈",
	lcub: "{",
	lcy: "л",
	ldca: "⤶",
	ldquo: "“",
	ldquor: "„",
	ldrdhar: "⥧",
	ldrushar: "⥋",
	ldsh: "↲",
	le: "≤",
	leftarrow: "←",
	leftarrowtail: "↢",
	leftharpoondown: "↽",
	leftharpoonup: "↼",
	leftleftarrows: "⇇",
	leftrightarrow: "↔",
	leftrightarrows: "⇆",
	leftrightharpoons: "⇋",
	leftrightsquigarrow: "↭",
	leftthreetimes: "⋋",
	leg: "⋚",
	leq: "≤",
	leqq: "≦",
	leqslant: "⩽",
	les: "⩽",
	lescc: "⪨",
	lesdot: "⩿",
	lesdoto: "⪁",
	lesdotor: "⪃",
	lesg: "⋚︀",
	lesges: "⪓",
	lessapprox: "⪅",
	lessdot: "⋖",
	lesseqgtr: "⋚",
	lesseqqgtr: "⪋",
	lessgtr: "≶",
	lesssim: "≲",
	lfisht: "⥼",
	lfloor: "⌊",
	lfr: "𝔩",
	lg: "≶",
	lgE: "⪑",
	lhard: "↽",
	lharu: "↼",
	lharul: "⥪",
	lhblk: "▄",
	ljcy: "љ",
	ll: "≪",
	llarr: "⇇",
	llcorner: "⌞",
	llhard: "⥫",
	lltri: "◺",
	lmidot: "ŀ",
	lmoust: "⎰",
	lmoustache: "⎰",
	lnE: "≨",
	lnap: "⪉",
	lnapprox: "⪉",
	lne: "⪇",
	lneq: "⪇",
	lneqq: "≨",
	lnsim: "⋦",
	loang: "⟬",
	loarr: "⇽",
	lobrk: "⟦",
	longleftarrow: "⟵",
	longleftrightarrow: "⟷",
	longmapsto: "⟼",
	longrightarrow: "⟶",
	looparrowleft: "↫",
	looparrowright: "↬",
	lopar: "⦅",
	lopf: "𝕝",
	loplus: "⨭",
	lotimes: "⨴",
	lowast: "∗",
	lowbar: "_",
	loz: "◊",
	lozenge: "◊",
	lozf: "⧫",
	lpar: "(",
	lparlt: "⦓",
	lrarr: "⇆",
	lrcorner: "⌟",
	lrhar: "⇋",
	lrhard: "⥭",
	lrm: "‎",
	lrtri: "⊿",
	lsaquo: "‹",
	lscr: "𝓁",
	lsh: "↰",
	lsim: "≲",
	lsime: "⪍",
	lsimg: "⪏",
	lsqb: "[",
	lsquo: "‘",
	lsquor: "‚",
	lstrok: "ł",
	lt: "<",
	ltcc: "⪦",
	ltcir: "⩹",
	ltdot: "⋖",
	lthree: "⋋",
	ltimes: "⋉",
	ltlarr: "⥶",
	ltquest: "⩻",
	ltrPar: "⦖",
	ltri: "◃",
	ltrie: "⊴",
	ltrif: "◂",
	lurdshar: "⥊",
	luruhar: "⥦",
	lvertneqq: "≨︀",
	lvnE: "≨︀",
	mDDot: "∺",
	macr: "¯",
	male: "♂",
	malt: "✠",
	maltese: "✠",
	map: "↦",
	mapsto: "↦",
	mapstodown: "↧",
	mapstoleft: "↤",
	mapstoup: "↥",
	marker: "▮",
	mcomma: "⨩",
	mcy: "м",
	mdash: "—",
	measuredangle: "∡",
	mfr: "𝔪",
	mho: "℧",
	micro: "µ",
	mid: "∣",
	midast: "*",
	midcir: "⫰",
	middot: "·",
	minus: "−",
	minusb: "⊟",
	minusd: "∸",
	minusdu: "⨪",
	mlcp: "⫛",
	mldr: "…",
	mnplus: "∓",
	models: "⊧",
	mopf: "𝕞",
	mp: "∓",
	mscr: "𝓂",
	mstpos: "∾",
	mu: "μ",
	multimap: "⊸",
	mumap: "⊸",
	nGg: "⋙̸",
	nGt: "≫⃒",
	nGtv: "≫̸",
	nLeftarrow: "⇍",
	nLeftrightarrow: "⇎",
	nLl: "⋘̸",
	nLt: "≪⃒",
	nLtv: "≪̸",
	nRightarrow: "⇏",
	nVDash: "⊯",
	nVdash: "⊮",
	nabla: "∇",
	nacute: "ń",
	nang: "∠⃒",
	nap: "≉",
	napE: "⩰̸",
	napid: "≋̸",
	napos: "ŉ",
	napprox: "≉",
	natur: "♮",
	natural: "♮",
	naturals: "ℕ",
	nbsp: "\xA0",
	nbump: "≎̸",
	nbumpe: "≏̸",
	ncap: "⩃",
	ncaron: "ň",
	ncedil: "ņ",
	ncong: "≇",
	ncongdot: "⩭̸",
	ncup: "⩂",
	ncy: "н",
	ndash: "–",
	ne: "≠",
	neArr: "⇗",
	nearhk: "⤤",
	nearr: "↗",
	nearrow: "↗",
	nedot: "≐̸",
	nequiv: "≢",
	nesear: "⤨",
	nesim: "≂̸",
	nexist: "∄",
	nexists: "∄",
	nfr: "𝔫",
	ngE: "≧̸",
	nge: "≱",
	ngeq: "≱",
	ngeqq: "≧̸",
	ngeqslant: "⩾̸",
	nges: "⩾̸",
	ngsim: "≵",
	ngt: "≯",
	ngtr: "≯",
	nhArr: "⇎",
	nharr: "↮",
	nhpar: "⫲",
	ni: "∋",
	nis: "⋼",
	nisd: "⋺",
	niv: "∋",
	njcy: "њ",
	nlArr: "⇍",
	nlE: "≦̸",
	nlarr: "↚",
	nldr: "‥",
	nle: "≰",
	nleftarrow: "↚",
	nleftrightarrow: "↮",
	nleq: "≰",
	nleqq: "≦̸",
	nleqslant: "⩽̸",
	nles: "⩽̸",
	nless: "≮",
	nlsim: "≴",
	nlt: "≮",
	nltri: "⋪",
	nltrie: "⋬",
	nmid: "∤",
	nopf: "𝕟",
	not: "¬",
	notin: "∉",
	notinE: "⋹̸",
	notindot: "⋵̸",
	notinva: "∉",
	notinvb: "⋷",
	notinvc: "⋶",
	notni: "∌",
	notniva: "∌",
	notnivb: "⋾",
	notnivc: "⋽",
	npar: "∦",
	nparallel: "∦",
	nparsl: "⫽⃥",
	npart: "∂̸",
	npolint: "⨔",
	npr: "⊀",
	nprcue: "⋠",
	npre: "⪯̸",
	nprec: "⊀",
	npreceq: "⪯̸",
	nrArr: "⇏",
	nrarr: "↛",
	nrarrc: "⤳̸",
	nrarrw: "↝̸",
	nrightarrow: "↛",
	nrtri: "⋫",
	nrtrie: "⋭",
	nsc: "⊁",
	nsccue: "⋡",
	nsce: "⪰̸",
	nscr: "𝓃",
	nshortmid: "∤",
	nshortparallel: "∦",
	nsim: "≁",
	nsime: "≄",
	nsimeq: "≄",
	nsmid: "∤",
	nspar: "∦",
	nsqsube: "⋢",
	nsqsupe: "⋣",
	nsub: "⊄",
	nsubE: "⫅̸",
	nsube: "⊈",
	nsubset: "⊂⃒",
	nsubseteq: "⊈",
	nsubseteqq: "⫅̸",
	nsucc: "⊁",
	nsucceq: "⪰̸",
	nsup: "⊅",
	nsupE: "⫆̸",
	nsupe: "⊉",
	nsupset: "⊃⃒",
	nsupseteq: "⊉",
	nsupseteqq: "⫆̸",
	ntgl: "≹",
	ntilde: "ñ",
	ntlg: "≸",
	ntriangleleft: "⋪",
	ntrianglelefteq: "⋬",
	ntriangleright: "⋫",
	ntrianglerighteq: "⋭",
	nu: "ν",
	num: "#",
	numero: "№",
	numsp: " ",
	nvDash: "⊭",
	nvHarr: "⤄",
	nvap: "≍⃒",
	nvdash: "⊬",
	nvge: "≥⃒",
	nvgt: ">⃒",
	nvinfin: "⧞",
	nvlArr: "⤂",
	nvle: "≤⃒",
	nvlt: "<⃒",
	nvltrie: "⊴⃒",
	nvrArr: "⤃",
	nvrtrie: "⊵⃒",
	nvsim: "∼⃒",
	nwArr: "⇖",
	nwarhk: "⤣",
	nwarr: "↖",
	nwarrow: "↖",
	nwnear: "⤧",
	oS: "Ⓢ",
	oacute: "ó",
	oast: "⊛",
	ocir: "⊚",
	ocirc: "ô",
	ocy: "о",
	odash: "⊝",
	odblac: "ő",
	odiv: "⨸",
	odot: "⊙",
	odsold: "⦼",
	oelig: "œ",
	ofcir: "⦿",
	ofr: "𝔬",
	ogon: "˛",
	ograve: "ò",
	ogt: "⧁",
	ohbar: "⦵",
	ohm: "Ω",
	oint: "∮",
	olarr: "↺",
	olcir: "⦾",
	olcross: "⦻",
	oline: "‾",
	olt: "⧀",
	omacr: "ō",
	omega: "ω",
	omicron: "ο",
	omid: "⦶",
	ominus: "⊖",
	oopf: "𝕠",
	opar: "⦷",
	operp: "⦹",
	oplus: "⊕",
	or: "∨",
	orarr: "↻",
	ord: "⩝",
	order: "ℴ",
	orderof: "ℴ",
	ordf: "ª",
	ordm: "º",
	origof: "⊶",
	oror: "⩖",
	orslope: "⩗",
	orv: "⩛",
	oscr: "ℴ",
	oslash: "ø",
	osol: "⊘",
	otilde: "õ",
	otimes: "⊗",
	otimesas: "⨶",
	ouml: "ö",
	ovbar: "⌽",
	par: "∥",
	para: "¶",
	parallel: "∥",
	parsim: "⫳",
	parsl: "⫽",
	part: "∂",
	pcy: "п",
	percnt: "%",
	period: ".",
	permil: "‰",
	perp: "⊥",
	pertenk: "‱",
	pfr: "𝔭",
	phi: "φ",
	phiv: "ϕ",
	phmmat: "ℳ",
	phone: "☎",
	pi: "π",
	pitchfork: "⋔",
	piv: "ϖ",
	planck: "ℏ",
	planckh: "ℎ",
	plankv: "ℏ",
	plus: "+",
	plusacir: "⨣",
	plusb: "⊞",
	pluscir: "⨢",
	plusdo: "∔",
	plusdu: "⨥",
	pluse: "⩲",
	plusmn: "±",
	plussim: "⨦",
	plustwo: "⨧",
	pm: "±",
	pointint: "⨕",
	popf: "𝕡",
	pound: "£",
	pr: "≺",
	prE: "⪳",
	prap: "⪷",
	prcue: "≼",
	pre: "⪯",
	prec: "≺",
	precapprox: "⪷",
	preccurlyeq: "≼",
	preceq: "⪯",
	precnapprox: "⪹",
	precneqq: "⪵",
	precnsim: "⋨",
	precsim: "≾",
	prime: "′",
	primes: "ℙ",
	prnE: "⪵",
	prnap: "⪹",
	prnsim: "⋨",
	prod: "∏",
	profalar: "⌮",
	profline: "⌒",
	profsurf: "⌓",
	prop: "∝",
	propto: "∝",
	prsim: "≾",
	prurel: "⊰",
	pscr: "𝓅",
	psi: "ψ",
	puncsp: " ",
	qfr: "𝔮",
	qint: "⨌",
	qopf: "𝕢",
	qprime: "⁗",
	qscr: "𝓆",
	quaternions: "ℍ",
	quatint: "⨖",
	quest: "?",
	questeq: "≟",
	quot: "\"",
	rAarr: "⇛",
	rArr: "⇒",
	rAtail: "⤜",
	rBarr: "⤏",
	rHar: "⥤",
	race: "∽̱",
	racute: "ŕ",
	radic: "√",
	raemptyv: "⦳",
	rang: "⟩",
	rangd: "⦒",
	range: "⦥",
	rangle: "⟩",
	raquo: "»",
	rarr: "→",
	rarrap: "⥵",
	rarrb: "⇥",
	rarrbfs: "⤠",
	rarrc: "⤳",
	rarrfs: "⤞",
	rarrhk: "↪",
	rarrlp: "↬",
	rarrpl: "⥅",
	rarrsim: "⥴",
	rarrtl: "↣",
	rarrw: "↝",
	ratail: "⤚",
	ratio: "∶",
	rationals: "ℚ",
	rbarr: "⤍",
	rbbrk: "❳",
	rbrace: "}",
	rbrack: "]",
	rbrke: "⦌",
	rbrksld: "⦎",
	rbrkslu: "⦐",
	rcaron: "ř",
	rcedil: "ŗ",
	rceil: "⌉",
	rcub: "}",
	rcy: "р",
	rdca: "⤷",
	rdldhar: "⥩",
	rdquo: "”",
	rdquor: "”",
	rdsh: "↳",
	real: "ℜ",
	realine: "ℛ",
	realpart: "ℜ",
	reals: "ℝ",
	rect: "▭",
	reg: "®",
	rfisht: "⥽",
	rfloor: "⌋",
	rfr: "𝔯",
	rhard: "⇁",
	rharu: "⇀",
	rharul: "⥬",
	rho: "ρ",
	rhov: "ϱ",
	rightarrow: "→",
	rightarrowtail: "↣",
	rightharpoondown: "⇁",
	rightharpoonup: "⇀",
	rightleftarrows: "⇄",
	rightleftharpoons: "⇌",
	rightrightarrows: "⇉",
	rightsquigarrow: "↝",
	rightthreetimes: "⋌",
	ring: "˚",
	risingdotseq: "≓",
	rlarr: "⇄",
	rlhar: "⇌",
	rlm: "‏",
	rmoust: "⎱",
	rmoustache: "⎱",
	rnmid: "⫮",
	roang: "⟭",
	roarr: "⇾",
	robrk: "⟧",
	ropar: "⦆",
	ropf: "𝕣",
	roplus: "⨮",
	rotimes: "⨵",
	rpar: ")",
	rpargt: "⦔",
	rppolint: "⨒",
	rrarr: "⇉",
	rsaquo: "›",
	rscr: "𝓇",
	rsh: "↱",
	rsqb: "]",
	rsquo: "’",
	rsquor: "’",
	rthree: "⋌",
	rtimes: "⋊",
	rtri: "▹",
	rtrie: "⊵",
	rtrif: "▸",
	rtriltri: "⧎",
	ruluhar: "⥨",
	rx: "℞",
	sacute: "ś",
	sbquo: "‚",
	sc: "≻",
	scE: "⪴",
	scap: "⪸",
	scaron: "š",
	sccue: "≽",
	sce: "⪰",
	scedil: "ş",
	scirc: "ŝ",
	scnE: "⪶",
	scnap: "⪺",
	scnsim: "⋩",
	scpolint: "⨓",
	scsim: "≿",
	scy: "с",
	sdot: "⋅",
	sdotb: "⊡",
	sdote: "⩦",
	seArr: "⇘",
	searhk: "⤥",
	searr: "↘",
	searrow: "↘",
	sect: "§",
	semi: ";",
	seswar: "⤩",
	setminus: "∖",
	setmn: "∖",
	sext: "✶",
	sfr: "𝔰",
	sfrown: "⌢",
	sharp: "♯",
	shchcy: "щ",
	shcy: "ш",
	shortmid: "∣",
	shortparallel: "∥",
	shy: "­",
	sigma: "σ",
	sigmaf: "ς",
	sigmav: "ς",
	sim: "∼",
	simdot: "⩪",
	sime: "≃",
	simeq: "≃",
	simg: "⪞",
	simgE: "⪠",
	siml: "⪝",
	simlE: "⪟",
	simne: "≆",
	simplus: "⨤",
	simrarr: "⥲",
	slarr: "←",
	smallsetminus: "∖",
	smashp: "⨳",
	smeparsl: "⧤",
	smid: "∣",
	smile: "⌣",
	smt: "⪪",
	smte: "⪬",
	smtes: "⪬︀",
	softcy: "ь",
	sol: "/",
	solb: "⧄",
	solbar: "⌿",
	sopf: "𝕤",
	spades: "♠",
	spadesuit: "♠",
	spar: "∥",
	sqcap: "⊓",
	sqcaps: "⊓︀",
	sqcup: "⊔",
	sqcups: "⊔︀",
	sqsub: "⊏",
	sqsube: "⊑",
	sqsubset: "⊏",
	sqsubseteq: "⊑",
	sqsup: "⊐",
	sqsupe: "⊒",
	sqsupset: "⊐",
	sqsupseteq: "⊒",
	squ: "□",
	square: "□",
	squarf: "▪",
	squf: "▪",
	srarr: "→",
	sscr: "𝓈",
	ssetmn: "∖",
	ssmile: "⌣",
	sstarf: "⋆",
	star: "☆",
	starf: "★",
	straightepsilon: "ϵ",
	straightphi: "ϕ",
	strns: "¯",
	sub: "⊂",
	subE: "⫅",
	subdot: "⪽",
	sube: "⊆",
	subedot: "⫃",
	submult: "⫁",
	subnE: "⫋",
	subne: "⊊",
	subplus: "⪿",
	subrarr: "⥹",
	subset: "⊂",
	subseteq: "⊆",
	subseteqq: "⫅",
	subsetneq: "⊊",
	subsetneqq: "⫋",
	subsim: "⫇",
	subsub: "⫕",
	subsup: "⫓",
	succ: "≻",
	succapprox: "⪸",
	succcurlyeq: "≽",
	succeq: "⪰",
	succnapprox: "⪺",
	succneqq: "⪶",
	succnsim: "⋩",
	succsim: "≿",
	sum: "∑",
	sung: "♪",
	sup1: "¹",
	sup2: "²",
	sup3: "³",
	sup: "⊃",
	supE: "⫆",
	supdot: "⪾",
	supdsub: "⫘",
	supe: "⊇",
	supedot: "⫄",
	suphsol: "⟉",
	suphsub: "⫗",
	suplarr: "⥻",
	supmult: "⫂",
	supnE: "⫌",
	supne: "⊋",
	supplus: "⫀",
	supset: "⊃",
	supseteq: "⊇",
	supseteqq: "⫆",
	supsetneq: "⊋",
	supsetneqq: "⫌",
	supsim: "⫈",
	supsub: "⫔",
	supsup: "⫖",
	swArr: "⇙",
	swarhk: "⤦",
	swarr: "↙",
	swarrow: "↙",
	swnwar: "⤪",
	szlig: "ß",
	target: "⌖",
	tau: "τ",
	tbrk: "⎴",
	tcaron: "ť",
	tcedil: "ţ",
	tcy: "т",
	tdot: "⃛",
	telrec: "⌕",
	tfr: "𝔱",
	there4: "∴",
	therefore: "∴",
	theta: "θ",
	thetasym: "ϑ",
	thetav: "ϑ",
	thickapprox: "≈",
	thicksim: "∼",
	thinsp: " ",
	thkap: "≈",
	thksim: "∼",
	thorn: "þ",
	tilde: "˜",
	times: "×",
	timesb: "⊠",
	timesbar: "⨱",
	timesd: "⨰",
	tint: "∭",
	toea: "⤨",
	top: "⊤",
	topbot: "⌶",
	topcir: "⫱",
	topf: "𝕥",
	topfork: "⫚",
	tosa: "⤩",
	tprime: "‴",
	trade: "™",
	triangle: "▵",
	triangledown: "▿",
	triangleleft: "◃",
	trianglelefteq: "⊴",
	triangleq: "≜",
	triangleright: "▹",
	trianglerighteq: "⊵",
	tridot: "◬",
	trie: "≜",
	triminus: "⨺",
	triplus: "⨹",
	trisb: "⧍",
	tritime: "⨻",
	trpezium: "⏢",
	tscr: "𝓉",
	tscy: "ц",
	tshcy: "ћ",
	tstrok: "ŧ",
	twixt: "≬",
	twoheadleftarrow: "↞",
	twoheadrightarrow: "↠",
	uArr: "⇑",
	uHar: "⥣",
	uacute: "ú",
	uarr: "↑",
	ubrcy: "ў",
	ubreve: "ŭ",
	ucirc: "û",
	ucy: "у",
	udarr: "⇅",
	udblac: "ű",
	udhar: "⥮",
	ufisht: "⥾",
	ufr: "𝔲",
	ugrave: "ù",
	uharl: "↿",
	uharr: "↾",
	uhblk: "▀",
	ulcorn: "⌜",
	ulcorner: "⌜",
	ulcrop: "⌏",
	ultri: "◸",
	umacr: "ū",
	uml: "¨",
	uogon: "ų",
	uopf: "𝕦",
	uparrow: "↑",
	updownarrow: "↕",
	upharpoonleft: "↿",
	upharpoonright: "↾",
	uplus: "⊎",
	upsi: "υ",
	upsih: "ϒ",
	upsilon: "υ",
	upuparrows: "⇈",
	urcorn: "⌝",
	urcorner: "⌝",
	urcrop: "⌎",
	uring: "ů",
	urtri: "◹",
	uscr: "𝓊",
	utdot: "⋰",
	utilde: "ũ",
	utri: "▵",
	utrif: "▴",
	uuarr: "⇈",
	uuml: "ü",
	uwangle: "⦧",
	vArr: "⇕",
	vBar: "⫨",
	vBarv: "⫩",
	vDash: "⊨",
	vangrt: "⦜",
	varepsilon: "ϵ",
	varkappa: "ϰ",
	varnothing: "∅",
	varphi: "ϕ",
	varpi: "ϖ",
	varpropto: "∝",
	varr: "↕",
	varrho: "ϱ",
	varsigma: "ς",
	varsubsetneq: "⊊︀",
	varsubsetneqq: "⫋︀",
	varsupsetneq: "⊋︀",
	varsupsetneqq: "⫌︀",
	vartheta: "ϑ",
	vartriangleleft: "⊲",
	vartriangleright: "⊳",
	vcy: "в",
	vdash: "⊢",
	vee: "∨",
	veebar: "⊻",
	veeeq: "≚",
	vellip: "⋮",
	verbar: "|",
	vert: "|",
	vfr: "𝔳",
	vltri: "⊲",
	vnsub: "⊂⃒",
	vnsup: "⊃⃒",
	vopf: "𝕧",
	vprop: "∝",
	vrtri: "⊳",
	vscr: "𝓋",
	vsubnE: "⫋︀",
	vsubne: "⊊︀",
	vsupnE: "⫌︀",
	vsupne: "⊋︀",
	vzigzag: "⦚",
	wcirc: "ŵ",
	wedbar: "⩟",
	wedge: "∧",
	wedgeq: "≙",
	weierp: "℘",
	wfr: "𝔴",
	wopf: "𝕨",
	wp: "℘",
	wr: "≀",
	wreath: "≀",
	wscr: "𝓌",
	xcap: "⋂",
	xcirc: "◯",
	xcup: "⋃",
	xdtri: "▽",
	xfr: "𝔵",
	xhArr: "⟺",
	xharr: "⟷",
	xi: "ξ",
	xlArr: "⟸",
	xlarr: "⟵",
	xmap: "⟼",
	xnis: "⋻",
	xodot: "⨀",
	xopf: "𝕩",
	xoplus: "⨁",
	xotime: "⨂",
	xrArr: "⟹",
	xrarr: "⟶",
	xscr: "𝓍",
	xsqcup: "⨆",
	xuplus: "⨄",
	xutri: "△",
	xvee: "⋁",
	xwedge: "⋀",
	yacute: "ý",
	yacy: "я",
	ycirc: "ŷ",
	ycy: "ы",
	yen: "¥",
	yfr: "𝔶",
	yicy: "ї",
	yopf: "𝕪",
	yscr: "𝓎",
	yucy: "ю",
	yuml: "ÿ",
	zacute: "ź",
	zcaron: "ž",
	zcy: "з",
	zdot: "ż",
	zeetrf: "ℨ",
	zeta: "ζ",
	zfr: "𝔷",
	zhcy: "ж",
	zigrarr: "⇝",
	zopf: "𝕫",
	zscr: "𝓏",
	zwj: "‍",
	zwnj: "‌"
};
// node_modules/decode-named-character-reference/index.js
const own$3 = {}.hasOwnProperty;
function decodeNamedCharacterReference(value) {
	return own$3.call(characterEntities, value) ? characterEntities[value] : false;
}
// node_modules/micromark-util-decode-numeric-character-reference/index.js
function decodeNumericCharacterReference(value, base) {
	const code = Number.parseInt(value, base);
	if (code < 9 || code === 11 || code > 13 && code < 32 || code > 126 && code < 160 || code > 55295 && code < 57344 || code > 64975 && code < 65008 || (code & 65535) === 65535 || (code & 65535) === 65534 || code > 1114111) return "�";
	return String.fromCodePoint(code);
}
// node_modules/micromark-util-decode-string/index.js
const characterEscapeOrReference = /\\([!-/:-@[-`{-~])|&(#(?:\d{1,7}|x[\da-f]{1,6})|[\da-z]{1,31});/gi;
function decodeString(value) {
	return value.replace(characterEscapeOrReference, decode);
}
function decode($0, $1, $2) {
	if ($1) return $1;
	if ($2.charCodeAt(0) === 35) {
		const head = $2.charCodeAt(1);
		const hex = head === 120 || head === 88;
		return decodeNumericCharacterReference($2.slice(hex ? 2 : 1), hex ? 16 : 10);
	}
	return decodeNamedCharacterReference($2) || $0;
}
// node_modules/mdast-util-to-markdown/lib/util/association.js
function association(node) {
	if (node.label || !node.identifier) return node.label || "";
	return decodeString(node.identifier);
}
// node_modules/mdast-util-to-markdown/lib/util/compile-pattern.js
function compilePattern(pattern) {
	if (!pattern._compiled) {
		const before = (pattern.atBreak ? "[\\r\\n][\\t ]*" : "") + (pattern.before ? "(?:" + pattern.before + ")" : "");
		pattern._compiled = new RegExp((pattern.beforeNode ? "^" : before ? "(" + before + ")" : "") + (/[$()*+.?[\\\]^{|}]/.test(pattern.character) ? "\\" : "") + pattern.character + (pattern.afterNode ? "$" : pattern.after ? "(?=" + pattern.after + ")" : ""), pattern.unicode ? "gu" : "g");
	}
	return pattern._compiled;
}
// node_modules/mdast-util-to-markdown/lib/util/container-flow.js
function containerFlow(parent, state, info) {
	const indexStack = state.indexStack;
	const children = parent.children || [];
	const tracker = state.createTracker(info);
	const results = [];
	let index = -1;
	indexStack.push(-1);
	while (++index < children.length) {
		const child = children[index];
		indexStack[indexStack.length - 1] = index;
		results.push(tracker.move(state.handle(child, parent, state, {
			before: "\n",
			after: "\n",
			...tracker.current()
		})));
		if (child.type !== "list") state.bulletLastUsed = void 0;
		if (index < children.length - 1) results.push(tracker.move(between(child, children[index + 1], parent, state)));
	}
	indexStack.pop();
	return results.join("");
}
function between(left, right, parent, state) {
	let index = state.join.length;
	while (index--) {
		const result = state.join[index](left, right, parent, state);
		if (result === true || result === 1) break;
		if (typeof result === "number") return "\n".repeat(1 + result);
		if (result === false) return "\n\n<!---->\n\n";
	}
	return "\n\n";
}
// node_modules/mdast-util-to-markdown/lib/util/indent-lines.js
const eol = /\r?\n|\r/g;
function indentLines(value, map) {
	const result = [];
	let start = 0;
	let line = 0;
	let match;
	while (match = eol.exec(value)) {
		one(value.slice(start, match.index));
		result.push(match[0]);
		start = match.index + match[0].length;
		line++;
	}
	one(value.slice(start));
	return result.join("");
	function one(value) {
		result.push(map(value, line, !value));
	}
}
// node_modules/mdast-util-to-markdown/lib/util/safe.js
const own$2 = {}.hasOwnProperty;
function safe(state, input, config) {
	const value = (config.before || "") + (input || "") + (config.after || "");
	const positions = [];
	const result = [];
	const infos = {};
	const percentEncode = state.stack.includes("autolink");
	const offset = config.before ? config.before.length : 0;
	const end = value.length - (config.after ? config.after.length : 0);
	let index = -1;
	while (++index < state.unsafe.length) {
		const pattern = state.unsafe[index];
		if (!patternInScope(state.stack, pattern) || !nodeInScope(pattern.beforeNode, config.beforeNode) || !nodeInScope(pattern.afterNode, config.afterNode)) continue;
		const expression = state.compilePattern(pattern);
		const from = pattern.beforeNode ? offset : 0;
		const subject = value.slice(from, pattern.afterNode ? end : void 0);
		let match;
		while (match = expression.exec(subject)) {
			const before = Boolean(pattern.before || pattern.atBreak);
			const after = Boolean(pattern.after);
			const character = match.index + (before ? match[1].length : 0);
			const position = from + character;
			expression.lastIndex = Math.max(character, match.index + 1);
			if (own$2.call(infos, position)) {
				if (infos[position].before && !before) infos[position].before = false;
				if (infos[position].after && !after) infos[position].after = false;
			} else {
				positions.push(position);
				infos[position] = {
					before,
					after
				};
			}
		}
	}
	positions.sort(numerical);
	let start = offset;
	index = -1;
	while (++index < positions.length) {
		const position = positions[index];
		if (position < start || position >= end) continue;
		if (value.charAt(position) === "_" && position > 0 && classifyCharacter(value.charCodeAt(position - 1)) === void 0 && !own$2.call(infos, position - 1) && !(position - 1 === offset && /[*_]/.test(value.charAt(offset - 1)))) {
			let sequenceEnd = position + 1;
			while (sequenceEnd < end && value.charAt(sequenceEnd) === "_") sequenceEnd++;
			const skip = sequenceEnd - position - 1;
			if (positions[index + skip] === sequenceEnd - 1 && sequenceEnd < value.length && classifyCharacter(value.charCodeAt(sequenceEnd)) === void 0 && !own$2.call(infos, sequenceEnd) && !(sequenceEnd === end - 1 && /[*_]/.test(value.charAt(end)))) {
				index += skip;
				continue;
			}
		}
		if (position + 1 < end && positions[index + 1] === position + 1 && infos[position].after && !infos[position + 1].before && !infos[position + 1].after || position - 1 >= offset && positions[index - 1] === position - 1 && infos[position].before && !infos[position - 1].before && !infos[position - 1].after) continue;
		if (start !== position) {
			const slice = value.slice(start, position);
			result.push(percentEncode ? slice : escapeBackslashes(slice, "\\"));
		}
		start = position + 1;
		if (percentEncode) result.push("%" + value.charCodeAt(position).toString(16).toUpperCase().padStart(2, "0"));
		else if (/[!-/:-@[-`{-~]/.test(value.charAt(position)) && (!config.encode || !config.encode.includes(value.charAt(position)))) result.push("\\" + value.charAt(position));
		else result.push(encodeCharacterReference(value.charCodeAt(position)));
	}
	const rest = value.slice(start, end);
	result.push(percentEncode ? rest : escapeBackslashes(rest, config.after));
	return result.join("");
}
function nodeInScope(types, node) {
	if (!types) return true;
	if (!node) return false;
	return typeof types === "string" ? types === node.type : types.includes(node.type);
}
function numerical(a, b) {
	return a - b;
}
function escapeBackslashes(value, after) {
	const expression = /\\(?=[!-/:-@[-`{-~])/g;
	const positions = [];
	const results = [];
	const whole = value + after;
	let index = -1;
	let start = 0;
	let match;
	while (match = expression.exec(whole)) positions.push(match.index);
	while (++index < positions.length) {
		if (start !== positions[index]) results.push(value.slice(start, positions[index]));
		results.push("\\");
		start = positions[index];
	}
	results.push(value.slice(start));
	return results.join("");
}
// node_modules/mdast-util-to-markdown/lib/util/track.js
function track(config) {
	const options = config || {};
	const now = options.now || {};
	let lineShift = options.lineShift || 0;
	let line = now.line || 1;
	let column = now.column || 1;
	return {
		move,
		current,
		shift
	};
	function current() {
		return {
			now: {
				line,
				column
			},
			lineShift
		};
	}
	function shift(value) {
		lineShift += value;
	}
	function move(input) {
		const value = input || "";
		const chunks = value.split(/\r?\n|\r/g);
		const tail = chunks[chunks.length - 1];
		line += chunks.length - 1;
		column = chunks.length === 1 ? column + tail.length : 1 + tail.length + lineShift;
		return value;
	}
}
// node_modules/mdast-util-to-markdown/lib/index.js
function toMarkdown(tree, options) {
	const settings = options || {};
	const state = {
		associationId: association,
		bulletCurrent: void 0,
		bulletLastUsed: void 0,
		containerPhrasing: containerPhrasingBound,
		containerFlow: containerFlowBound,
		createTracker: track,
		compilePattern,
		enter,
		handlers: { ...handle },
		handle: void 0,
		indentLines,
		indexStack: [],
		join: [...join],
		options: {},
		safe: safeBound,
		stack: [],
		unsafe: [...unsafe]
	};
	configure$1(state, settings);
	if (state.options.tightDefinitions) state.join.push(joinDefinition);
	state.handle = zwitch("type", {
		invalid,
		unknown,
		handlers: state.handlers
	});
	let result = state.handle(phrasing$1(tree) ? {
		type: "root",
		children: [tree]
	} : tree, void 0, state, {
		before: "\n",
		after: "\n",
		now: {
			line: 1,
			column: 1
		},
		lineShift: 0
	});
	if (result && result.charCodeAt(result.length - 1) !== 10 && result.charCodeAt(result.length - 1) !== 13) result += "\n";
	return result;
	function enter(name) {
		state.stack.push(name);
		return exit;
		function exit() {
			state.stack.pop();
		}
	}
}
function invalid(value) {
	throw new Error("Cannot handle value `" + value + "`, expected node");
}
function unknown(value) {
	throw new Error("Cannot handle unknown node `" + value.type + "`");
}
function joinDefinition(left, right) {
	if (left.type === "definition" && left.type === right.type) return 0;
}
function containerPhrasingBound(parent, info) {
	return containerPhrasing(parent, this, info);
}
function containerFlowBound(parent, info) {
	return containerFlow(parent, this, info);
}
function safeBound(value, config) {
	return safe(this, value, config);
}
// src/explain/markdown.ts
const ZERO_WIDTH_SPACE = "​";
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu;
const INSIDE_REFERENCE = /(?<=@)(?=\w)|(?<=#|\bgh-)(?=\d)|(?<=:)(?=\/\/|[\w+-]{1,40}:)|(?<=www)(?=\.)|(?<=#)(?=#\[)/gi;
const OPTIONS = {
	unsafe: [...[
		"|",
		"~",
		"$",
		"]",
		"<"
	].map((character) => ({ character })), {
		character: "!",
		after: "\\n"
	}],
	handlers: { text: (node, _, state, info) => state.safe(node.value, {
		...info,
		encode: ["<"]
	}) }
};
function serialise(node) {
	return toMarkdown(node, OPTIONS).trimEnd();
}
function oneLine(value) {
	return value.replace(UNPRINTABLE, " ").trim();
}
function text$2(value) {
	return serialise({
		type: "paragraph",
		children: [{
			type: "text",
			value: oneLine(value).replace(INSIDE_REFERENCE, ZERO_WIDTH_SPACE)
		}]
	});
}
function code(value) {
	return serialise({
		type: "paragraph",
		children: [{
			type: "inlineCode",
			value: oneLine(value)
		}]
	});
}
function fence(value, language = "") {
	return serialise({
		type: "code",
		lang: language,
		value
	});
}
function link(label, url) {
	return `[${label}](${url.replaceAll("(", "%28").replaceAll(")", "%29")})`;
}
function table(header, rows) {
	return [
		header,
		header.map(() => "---"),
		...rows
	].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
function bullets(items) {
	return items.map((item) => `- ${item.replace(/\n(?=.)/g, "\n  ")}`).join("\n");
}
function storyBlocks({ lead, steps, ending }, escape = text$2) {
	const items = steps.map((step) => `${step.number}. ${escape(step.text)}`);
	return blocks$1(escape(lead), items.join("\n"), ending && escape(ending));
}
function details(label, body) {
	return `<details><summary>${label}</summary>\n\n${body}\n\n</details>`;
}
function blocks$1(...parts) {
	return parts.filter(Boolean).join("\n\n");
}
const LONGEST_LABEL$1 = 48;
const DIRECTION = /direction(?= (?:TB|TD|BT|RL|LR))/gi;
function diagramLabel(words) {
	const harmless = words.replace(/[^\p{L}\p{M}\p{N}.,'-]+/gu, " ").trim();
	const label = Array.from(harmless.replace(DIRECTION, `$&${ZERO_WIDTH_SPACE}`));
	return label.length > LONGEST_LABEL$1 ? `${label.slice(0, 47).join("")}…` : label.join("") || "?";
}
// src/common/digest.ts
function digestOf(...parts) {
	return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 12);
}
// src/review/marker.ts
const MEMORY_BYTES = 3e4;
const ON_FILE = "file";
const MARKER = /^<!-- ears-review v1 (summary|thread|closed)((?: [a-z]+=[\w.,:]+)+) -->/;
function scopeOf(checkName) {
	return digestOf(checkName);
}
function withMarker(marker, scope, body) {
	const fields = marker.kind === "thread" ? ` anchor=${marker.anchor} notes=${marker.notes.join()} content=${marker.content}` : marker.memory ? ` memory=${marker.memory}` : "";
	return `<!-- ears-review v1 ${marker.kind} scope=${scope}${fields} -->\n${body}`;
}
function markerOf(body, scope) {
	const [, kind, pairs = ""] = MARKER.exec(body) ?? [];
	const fields = new URLSearchParams(pairs.replaceAll(" ", "&"));
	if (fields.get("scope") !== scope) return void 0;
	if (kind === "summary" || kind === "closed") return {
		kind,
		memory: fields.get("memory") ?? void 0
	};
	const [anchor, notes, content] = [
		"anchor",
		"notes",
		"content"
	].map((name) => fields.get(name));
	return anchor && notes && content ? {
		kind: "thread",
		anchor,
		notes: notes.split(","),
		content
	} : void 0;
}
function firstLineOf$1(body) {
	return body.replace(/\r?\n[^]*/, "");
}
function withoutFirstLine(body) {
	return body.slice(firstLineOf$1(body).length).trimStart();
}
const ANSWER = "<!-- ears-review v1 answer";
function asAnswer(body) {
	return `${ANSWER} content=${digestOf(body)} -->\n${body}`;
}
function isAnswer(body) {
	return body.startsWith(ANSWER);
}
// src/github/conversation.ts
const THREADS = `query ($owner: String!, $repo: String!, $number: Int!, $cursor: String) {
  viewer { login }
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      reviewThreads(first: 100, after: $cursor) {
        pageInfo { hasNextPage endCursor }
        nodes {
          id path line isResolved
          resolvedBy { login }
          comments(first: 20) {
            nodes { fullDatabaseId body viewerDidAuthor author { __typename login } }
          }
        }
      }
    }
  }
}`;
async function readConversation({ graphql, repository }, number) {
	const nodes = [];
	for (let cursor = null;;) {
		const page = await graphql(THREADS, {
			...repository,
			number,
			cursor
		});
		const { pageInfo, nodes: more } = page.repository.pullRequest.reviewThreads;
		const viewer = page.viewer.login;
		nodes.push(...more.filter(({ comments }) => isWrittenBy(viewer, comments.nodes[0])));
		cursor = pageInfo.endCursor;
		if (pageInfo.hasNextPage) continue;
		const sharesAccount = nodes.some(({ comments }) => comments.nodes[0]?.author?.__typename === "User");
		return {
			viewer,
			sharesAccount,
			threads: nodes.flatMap((node) => threadOf(node, viewer, sharesAccount))
		};
	}
}
function isSameLogin(a, b) {
	return a?.replace(/\[bot\]$/, "") === b.replace(/\[bot\]$/, "");
}
function isWrittenBy(viewer, comment) {
	const { viewerDidAuthor = false, author } = comment ?? {};
	return viewerDidAuthor || author?.__typename === "Bot" && isSameLogin(author.login, viewer);
}
function threadOf(node, viewer, sharesAccount) {
	const { id, path, line, isResolved, resolvedBy } = node;
	const [first, ...replies] = node.comments.nodes;
	if (!first) return [];
	const byBot = !sharesAccount && (resolvedBy === null || isSameLogin(resolvedBy.login, viewer));
	const state = isResolved ? byBot ? "resolved-by-bot" : "resolved-by-person" : "open";
	const commentId = Number(first.fullDatabaseId);
	const answers = replies.filter((reply) => isWrittenBy(viewer, reply) && isAnswer(reply.body)).map(({ fullDatabaseId, body }) => ({
		commentId: Number(fullDatabaseId),
		body
	}));
	const hasReplies = replies.length > answers.length;
	return [{
		id,
		commentId,
		path,
		line: line ?? void 0,
		body: first.body,
		state,
		hasReplies,
		answers
	}];
}
// src/github/threads.ts
const COMMENTS_IN_A_REVIEW = 30;
const RESOLVE = `mutation ($threadId: ID!) {
  resolveReviewThread(input: { threadId: $threadId }) { thread { id } }
}`;
async function applyThreadPlan(target, plan, { sharesAccount, reviewBody, oneByOne }) {
	await closeThreads(target, plan.close, sharesAccount);
	for (const rewrite of plan.edit) await edit(target, rewrite);
	await postAnswers(target, plan.answer);
	const onLines = plan.create.filter(({ lines }) => lines);
	for (let start = 0; start < onLines.length; start += COMMENTS_IN_A_REVIEW) {
		const threads = onLines.slice(start, start + COMMENTS_IN_A_REVIEW);
		await (oneByOne ? postEach(target, threads) : postReview(target, threads, reviewBody));
	}
	for (const thread of plan.create) if (!thread.lines) await postOnFile(target, thread);
}
async function postAnswers(target, threads = []) {
	const { client, writer, number } = target;
	for (const { thread, bodies } of threads) {
		const { answers = [], commentId } = thread;
		const wrong = answers.findIndex(({ body }, at) => firstLineOf$1(body) !== firstLineOf$1(bodies[at] ?? ""));
		const kept = wrong < 0 ? answers.length : wrong;
		for (const answer of answers.slice(kept)) await remove(target, answer.commentId);
		for (const body of bodies.slice(kept)) await writer.attempt("post a reply", () => client.octokit.pulls.createReplyForReviewComment({
			...client.repository,
			pull_number: number,
			comment_id: commentId,
			body
		}));
	}
}
function remove({ client, writer }, id) {
	const request = () => client.octokit.pulls.deleteReviewComment({
		...client.repository,
		comment_id: id
	});
	return writer.attempt("delete a comment", request, "not-found");
}
async function closeThreads(target, rewrites, sharesAccount) {
	const { client, writer } = target;
	let mayResolve = true;
	for (const rewrite of rewrites) {
		const { id: threadId, commentId, hasReplies, answers = [] } = rewrite.thread;
		if (mayResolve) {
			if (sharesAccount && await edit(target, rewrite) !== "done") continue;
			const resolve = () => client.graphql(RESOLVE, { threadId });
			mayResolve = await writer.attempt("resolve a thread", resolve, "forbidden", "not-found") !== "forbidden";
			if (mayResolve) continue;
		}
		for (const answer of answers) await remove(target, answer.commentId);
		await (hasReplies ? edit(target, rewrite) : remove(target, commentId));
	}
}
function edit({ client, writer }, { thread, body }) {
	return writer.attempt("update a comment", () => client.octokit.pulls.updateReviewComment({
		...client.repository,
		comment_id: thread.commentId,
		body
	}));
}
async function postReview(target, threads, body) {
	const { client, writer } = target;
	const { pulls } = client.octokit;
	const comments = threads.map(commentOf);
	const review = () => pulls.createReview({
		...addressOf(target),
		event: "COMMENT",
		body,
		comments
	});
	if (await writer.attempt("post the review", review, "invalid") === "invalid") await postEach(target, threads);
}
async function postEach(target, threads) {
	const { client, writer } = target;
	const { pulls } = client.octokit;
	for (const thread of threads) {
		const alone = () => pulls.createReviewComment({
			...addressOf(target),
			...commentOf(thread)
		});
		if (await writer.attempt("post a comment", alone, "invalid") === "invalid") await postOnFile(target, thread);
	}
}
async function postOnFile(target, { path, bodyOnFile: body }) {
	await target.writer.attempt("post a comment", () => target.client.octokit.pulls.createReviewComment({
		...addressOf(target),
		path,
		body,
		subject_type: "file"
	}));
}
function addressOf({ client, number, head }) {
	return {
		...client.repository,
		pull_number: number,
		commit_id: head
	};
}
function commentOf({ path, lines, body }) {
	const start = lines && lines.line < lines.endLine ? {
		start_line: lines.line,
		start_side: "RIGHT"
	} : {};
	return {
		path,
		body,
		line: lines?.endLine,
		side: "RIGHT",
		...start
	};
}
// src/github/comments.ts
const ROUNDS_WITH_A_REVIEW = 2;
async function publishComments(target, comments) {
	const { state, viewer } = await publishThreads(target, comments);
	if (state === "current") await target.writer.settle("write the summary comment", () => writeSummary(target, comments, viewer));
	return state;
}
async function publishThreads(target, { plan, reviewBody }) {
	const { client, writer, number, head } = target;
	const pull = await writer.settle("read the pull request", () => client.octokit.pulls.get({
		...client.repository,
		pull_number: number
	}));
	if (pull?.data.head.sha !== head) return { state: pull ? "moved" : "unknown" };
	if (pull.data.state === "closed") return { state: "closed" };
	const reconcile = async (round) => {
		const { threads, sharesAccount, viewer } = await readConversation(client, number);
		const oneByOne = round > ROUNDS_WITH_A_REVIEW;
		if (!plan) return viewer;
		const planned = plan(threads);
		await applyThreadPlan(target, planned, {
			sharesAccount,
			reviewBody,
			oneByOne
		});
		if (planned.create.some(({ answers = [] }) => answers.length > 0)) await postAnswers(target, plan((await readConversation(client, number)).threads).answer);
		return viewer;
	};
	return {
		state: "current",
		viewer: await writer.settle("read the review threads", reconcile, 3)
	};
}
async function readMemory(client, number, scope) {
	return (await ownSummary(client, number, scope, lazy(async () => (await readConversation(client, number)).viewer)))?.memory;
}
async function ownSummary({ octokit, repository }, number, scope, viewer) {
	const all = await octokit.paginate(octokit.issues.listComments, {
		...repository,
		issue_number: number,
		per_page: 100
	});
	for (const { id, body = "", user } of all) {
		const marker = markerOf(body, scope);
		if (marker?.kind === "summary" && isSameLogin(user?.login, await viewer())) return {
			id,
			body,
			memory: marker.memory
		};
	}
}
async function writeSummary({ client, number }, { scope, summary, memory, mayPostSummary }, viewer) {
	const { octokit, repository } = client;
	const earlier = await ownSummary(client, number, scope, () => viewer === void 0 ? Promise.reject(new Error("Without the review threads, it is not known whose the earlier one is.")) : Promise.resolve(viewer));
	const body = withMarker({
		kind: "summary",
		memory: memory ?? earlier?.memory
	}, scope, summary);
	if (!earlier && mayPostSummary) await octokit.issues.createComment({
		...repository,
		issue_number: number,
		body
	});
	if (earlier && earlier.body !== body) await octokit.issues.updateComment({
		...repository,
		comment_id: earlier.id,
		body
	});
}
// src/analysis/stories/states.ts
const MOST_STATES = 5e5;
var TooManyStates = class extends Error {};
function unlessTooLarge(work) {
	try {
		return work();
	} catch (error) {
		if (error instanceof TooManyStates) return void 0;
		throw error;
	}
}
function statesOf(modes, valueOf) {
	let states = [""];
	for (const mode of modes) {
		const given = valueOf(mode);
		const values = given === void 0 ? Array.from({ length: mode.now.max + 1 }, (_, value) => value) : [given];
		if (states.length * values.length > 5e5) throw new TooManyStates();
		states = states.flatMap((state) => values.map((value) => state + String.fromCharCode(value)));
	}
	return states;
}
function stateFormula(modes, state, when = "now") {
	return and(modes.map((mode, at) => equals(mode[when], state.charCodeAt(at))));
}
var StateBatch = class {
	states;
	all;
	#columns;
	constructor(modes, states) {
		this.states = states;
		this.all = (1n << BigInt(states.length)) - 1n;
		this.#columns = new Map(modes.map(({ now }, at) => [now, {
			at,
			atMost: new Map()
		}]));
	}
	where(formula, among = this.all) {
		if (formula.kind === "bound") {
			const column = this.#columns.get(formula.of);
			if (!column) throw new RangeError("a formula over states names something that is no mode");
			const bits = remembered(column.atMost, formula.limit, () => BigInt(`0b${this.states.map((state) => Number(state.charCodeAt(column.at) <= formula.limit)).join("")}`));
			return formula.upper ? among & bits : among ^ among & bits;
		}
		let undecided = among;
		for (const operand of formula.operands) {
			if (undecided === 0n) break;
			const holds = this.where(operand, undecided);
			undecided = formula.kind === "and" ? holds : undecided ^ holds;
		}
		return formula.kind === "and" ? undecided : among ^ undecided;
	}
	positionsIn(bits) {
		const digits = bits.toString(2);
		const positions = [];
		for (let at = digits.indexOf("1"); at >= 0; at = digits.indexOf("1", at + 1)) positions.push(at + this.states.length - digits.length);
		return positions;
	}
};
// src/review/change.ts
function entryKindOf(gitMode) {
	return gitMode === "120000" ? "symlink" : gitMode === "160000" ? "submodule" : "file";
}
function blobIdOf(content) {
	return createHash("sha1").update(`blob ${content.length}\0`).update(content).digest("hex");
}
function fileChangesOf({ judged, base, diffs }) {
	const before = base?.entries ?? new Map();
	const gone = [...before].filter(([path]) => !judged.entries.has(path));
	const goneWithContent = new Map(gone.map(([path, { id }]) => [id, path]));
	const unclaimed = new Set(gone.map(([path]) => path));
	const paths = new Set(unclaimed);
	const renames = new Map();
	for (const [path, { id, kind }] of judged.entries) {
		const earlier = before.get(path);
		if (earlier?.id !== id || earlier.kind !== kind) paths.add(path);
		if (earlier) continue;
		const source = diffs.get(path)?.previousPath ?? goneWithContent.get(id);
		if (source !== void 0 && unclaimed.delete(source)) renames.set(path, source);
	}
	return {
		paths,
		renames
	};
}
// src/assist/opinions/report.ts
const RELATIONS = {
	outright: "contradict each other",
	overlap: "overlap, and nothing says which wins",
	superseded: "disagree, because one replaces what the other still says"
};
function headlineOf({ confidence, kind }) {
	return `A language model ${confidence === "sure" ? "is sure" : "thinks it likely"} that these passages ${RELATIONS[kind]}.`;
}
function situationOf({ situation }) {
	return situation.replace(/[.!?]?$/, ".");
}
function idOf({ requirement, place }, home) {
	return `${place.path === home ? "" : `${place.path}#`}${requirement ? ownId(requirement) : `L${place.line}`}`;
}
function describeOpinion(opinion) {
	const home = opinion.sides[0].place.path;
	const quotes = opinion.sides.map((side) => `${idOf(side, home)} says ${quoted(side.quote)}`);
	return `${headlineOf(opinion)} ${listText(quotes, "and")}. ${situationOf(opinion)}`;
}
function describeModelReading({ model, read, unread, context, dropped, settled, usage }) {
	if (read + unread.length === 0) return "There was no changed plain text for a language model to read.";
	return [
		`A language model (${model}) read ${unread.length > 0 ? `${read} of ${counted(read + unread.length, "changed section")}` : counted(read, "changed section")}${context > 0 ? `, beside ${counted(context, "other section")}` : ""}.`,
		settled.length > 0 && `Notes settle ${settled.length} of its opinions.`,
		dropped > 0 && `Dropped as misquoted, already reported or not about the change: ${counted(dropped, "opinion")}.`,
		describeUsage(usage)
	].filter(Boolean).join(" ");
}
function describeUnread(reason) {
	return `The language model did not read this section: ${reason}`;
}
function opinionEntry(opinion) {
	const { sides, confidence, situation, kind } = opinion;
	const { path, line } = sides[0].place;
	const requirements = sides.toReversed().map((side) => ({
		id: idOf(side, path),
		...located(side.place, path),
		sentence: side.sentence,
		quote: side.quote
	}));
	return {
		kind: "question",
		line,
		text: describeOpinion(opinion),
		requirements,
		opinion: true,
		confidence,
		relation: kind,
		situation
	};
}
function withOpinions(report, { opinions }) {
	if (!("warnings" in report)) return report;
	const own = opinions.filter(({ sides: [first] }) => first.section.spec.path === report.spec);
	return {
		...report,
		warnings: [...report.warnings, ...own.map((it) => ({
			...opinionEntry(it),
			...located(it.sides[0].place, report.spec)
		}))]
	};
}
function modelReadingJson({ read, unread, dropped, settled, model, usage }) {
	return {
		judged: read,
		errors: [...new Set(unread.map(({ reason }) => describeUnread(reason)))],
		unread: unread.map(({ place: { path, line } }) => ({
			path,
			line
		})),
		dropped: dropped + settled.length,
		model,
		tokenUsage: usage
	};
}
// src/review/identity.ts
const AS_NOW = {
	pathOf: (path) => path,
	nameOf: (statement) => nameOf(statement)
};
function nameOf({ id, positional, sentence, place }, pathOf = AS_NOW.pathOf) {
	return `${pathOf(place.path)}#${positional ? fold(sentence) : id.slice(id.lastIndexOf("#") + 1)}`;
}
function isSame(a, b) {
	return a.id === b.id && a.place.line === b.place.line;
}
function keyOf$3(item, path, naming = AS_NOW) {
	const members = membersOf(item).map(naming.nameOf);
	return digestOf(item.kind, ...members.length > 0 ? members.sort() : [path], ...checkOf(item.kind).details(item));
}
function isNameless(statement) {
	return statement.positional && /^L\d/.test(ownId(statement));
}
// src/review/suggestion.ts
const LONGEST_SUGGESTION = 2e4;
function suggestionOf(path, edit, lines) {
	const whole = lines.onHead({
		path,
		line: edit.line,
		endLine: edit.endLine
	});
	if (!whole) return void 0;
	const suggestion = trimmed({
		lines: whole,
		text: edit.text
	}, lines.headTextOf(whole));
	return suggestion.text.length <= LONGEST_SUGGESTION && lines.isReplaceable(suggestion.lines) ? suggestion : void 0;
}
function trimmed({ lines, text }, current) {
	const [before, after] = [current.split("\n"), text === "" ? [] : text.split("\n")];
	const mayDrop = (end) => before.length > 1 && before.at(end) === after.at(end) && !(after.length === 2 && after.at(-1 - end) === "");
	let { line, endLine } = lines;
	for (; mayDrop(0); line++) for (const side of [before, after]) side.shift();
	for (; mayDrop(-1); endLine--) for (const side of [before, after]) side.pop();
	return {
		lines: {
			...lines,
			line,
			endLine
		},
		text: after.join("\n")
	};
}
function aligned(all, map) {
	const [first] = all;
	if (!first) return [];
	const line = Math.min(...all.map(({ lines }) => lines.line));
	const whole = {
		...first.lines,
		line,
		endLine: Math.max(...all.map(({ lines }) => lines.endLine))
	};
	if (!map.isReplaceable(whole)) return void 0;
	const current = map.headTextOf(whole).split("\n");
	return all.map((it) => {
		const text = current.toSpliced(it.lines.line - line, it.lines.endLine - it.lines.line + 1, ...it.text === "" ? [] : [it.text]);
		return {
			...it,
			lines: whole,
			text: text.join("\n")
		};
	});
}
// src/analysis/assumptions.ts
var NoSituation = class extends Error {
	mistake;
	constructor(culprits, last) {
		const ids = culprits.map(({ id }) => id).join(", ");
		super(culprits.length === 1 ? `the assumption ${ids} can never be true, so there is no situation left to check. Change or remove it.` : `the assumptions ${ids} cannot be true together, so there is no situation left to check. Change or remove one of them.`);
		const { path, line } = last.place;
		this.mistake = {
			path,
			line,
			column: 1,
			message: this.message
		};
	}
};
function requireSomeSituation(problem) {
	if (problem.spec.assumptions.length === 0) return;
	const solver = new Solver(problem.checkpoint);
	const rules = problem.spec.assumptions.map((assumption) => problem.ruleOf(assumption));
	const culprits = minimalCore(solver, rules, ({ kept }) => solver.literalFor(kept))?.map(({ statement }) => statement);
	const last = culprits?.at(-1);
	if (culprits && last) throw new NoSituation(culprits, last);
}
const USER_STORY = /^(?:user\s+story\W+)?as\s+an?\s[^]*\bI\s+(?:want|need|would)\b/i;
const PRIORITY = /^(?:[^:]{0,30}:)?[^\p{L}\d]{0,9}(?:must|shall)(?:[ -]have)?[^\p{L}\d]{0,9}$/iu;
const REACH = 12;
function standsAmongRequirements(passages, index) {
	const own = passages[index];
	const isItem = ({ marker, firstCell, text }) => marker !== void 0 || leadingId(firstCell === void 0 ? text : `${firstCell}:`) !== void 0;
	if (!own || !isItem(own)) return false;
	if (own.starts.length > 1 && own.marker === void 0 && STRONG_VERB.test(own.text)) return true;
	return [-1, 1].some((step) => {
		for (let at = index + step, other; Math.abs(at - index) <= REACH && (other = passages[at]); at += step) {
			if (other.kind !== own.kind || other.depth < own.depth) return false;
			if (other.depth > own.depth || other.line === own.line) continue;
			if (STRONG_VERB.test(other.text)) return isItem(other);
			if (own.kind !== "cell" && !BAN.test(other.text)) return false;
		}
		return false;
	});
}
function statesRequirement(passage, sentence, { hasId, isSystem, isAmongRequirements }) {
	const { kind, marker = "", text } = passage;
	const { bare } = sentence.words;
	const isQuestion = text.charAt(sentence.end - 1) === "?";
	if (bare.length > 3e3 || isQuestion || isTemplate(sentence.words) || USER_STORY.test(bare) || PRIORITY.test(bare)) return false;
	const isEars = /^(?:when|while|if|where)\s/i.test(bare);
	if (marker.includes("[") || kind === "heading") return /\bshall\b/i.test(bare) || (sentence.id !== void 0 || isEars) && STRONG_VERB.test(bare);
	if (STRONG_VERB.test(bare)) return true;
	if (BAN.test(bare) && isAmongRequirements()) return true;
	const weak = WEAK_VERB.exec(bare);
	return weak !== null && (hasId || isEars || /^[A-Z]+$/.test(weak[0]) || isSystem(bare.slice(0, weak.index)));
}
const PLACEHOLDER = /\[[^[\]]{1,200}\]|<[a-z][\w /-]{0,60}>|\{\{?[^{}]{1,60}\}\}?|\.\.\.|…/gi;
const ONLY_PLACEHOLDERS = /(?:\b(?:shall|must|should|may)|^then)(?: not)?(?: be able to)?[\s§]*(?:§[\s§,.]*)?$|^(?:when|while|if|where|given) §[\s§]*(?:,|$|then\b|the\b)/i;
function isTemplate({ text }) {
	const blanked = oneLine$1(text.replace(PLACEHOLDER, "§").replace(/(?<=shall )RESPONSE\b/, "§"));
	return blanked.includes("§") && ONLY_PLACEHOLDERS.test(blanked);
}
// src/syntax/plain/topics.ts
const LONGEST_LABEL = 48;
const CIRCUMSTANCE = /\b(?:(?:pre-?)?conditions?|triggers?|events?|states?|modes?|roles?|actors?|plans?|tiers?|scenarios?|situations?|cases?|inputs?|endpoints?|routes?|methods?|platforms?|devices?|environments?|screens?|pages?|given|when|while|if)\b/i;
const LONGEST_TOPIC = 200;
var Topics = class {
	#labels = [];
	#header = {
		line: -1e400,
		columns: new Set()
	};
	#row = {
		line: -1e400,
		margin: 0,
		column: 0,
		topic: ""
	};
	enter(passage) {
		const { kind, depth, marker } = passage;
		while ((this.#labels.at(-1)?.depth ?? -1) >= depth) this.#labels.pop();
		if (kind === "cell") return this.#enterCell(passage);
		const topic = this.#labels.map((label) => label.text).join(" ").slice(-200);
		const text = passage.text.trim();
		if (kind === "text" && text.length <= LONGEST_LABEL && (marker !== void 0 || text.endsWith(":")) && isLabel(text)) this.#labels.push({
			depth,
			text: text.replace(/:$/, "")
		});
		return topic || void 0;
	}
	#enterCell({ lines, line, margins: [margin = 0], text }) {
		if (line > Math.max(this.#row.line, this.#header.line + 1) + 1) this.#header = {
			line,
			columns: new Set()
		};
		if (line > this.#row.line) this.#row = {
			line,
			margin: 0,
			column: 0,
			topic: ""
		};
		const [header, row] = [this.#header, this.#row];
		row.column += (lines[line - 1] ?? "").slice(row.margin, margin).match(/(?<!\\)\|/g)?.length ?? 0;
		row.margin = margin;
		if (line === header.line) {
			if (CIRCUMSTANCE.test(text)) header.columns.add(row.column);
		} else if (header.columns.has(row.column) && !MODAL.test(text)) row.topic = `${row.topic} ${text}`.slice(0, LONGEST_TOPIC);
		return row.topic.trim() || void 0;
	}
};
function isLabel(text) {
	return ![
		MODAL,
		OPENS_CONDITION,
		KIND_OF_REQUIREMENT
	].some((pattern) => pattern.test(text)) && !leadingId(text);
}
// src/syntax/retirement.ts
const NO_LONGER = "(?:deprecated|superseded|withdrawn|obsolete|retired|removed)";
const BY = "(?: (?:by|in|since|on) [^()[\\]\\n]{1,40})?";
const MARK = `[([]${NO_LONGER}${BY}[)\\]]`;
const MARKED_IN_FRONT = new RegExp(`${MARK}|(?:^|\\W)(?:${NO_LONGER}|previously|formerly):`, "i");
const MARKED_BEHIND = new RegExp(` *${MARK}\\.? *$`, "imy");
const STATUS = `\\W{0,4}(?:${NO_LONGER}|rejected|dropped|cancell?ed|deleted)(?:${BY}| \\(.{1,60}\\))`;
const STATUS_CELL = new RegExp(`^\\s*${STATUS}\\W*$`, "i");
const STATUS_FIELD = new RegExp(`(?:^|[|·] )status ?: ?${STATUS}[ .]*(?:$|[|·])`, "im");
const RETIRED_HEADING = new RegExp(`^[\\d. ]{0,9}(?:${NO_LONGER}(?: requirements|\\W*$)|current behaviou?r(?: \\(defect\\))?\\W*$)|${MARK}\\W*$|^~~`, "i");
const HISTORY = /\b(?:background|history|context|motivation|previous(?:ly)?|prior|legacy|changelog)\b/i;
const MAY_RETIRE = new RegExp(`${NO_LONGER}|status|current behavio|previously|formerly|~~|<(?:del|s|strike)>|^\\s*>`, "i");
function retirementIn(passages) {
	if (!passages[0]?.lines.some((line) => MAY_RETIRE.test(line))) return () => void 0;
	const reasons = reasonsOf(passages);
	return (passage, { start, from, end }) => {
		const { text, lines, line, starts } = passage;
		if (starts.length === 1 && /^\W*<(?:del|s|strike)>/i.test(lines[line - 1] ?? "") || [start, from].some((at) => text.startsWith("~~", at)) || passage.firstCell?.startsWith("~~")) return "is struck out";
		const front = `${passage.firstCell ?? ""} ${text.slice(start, from)}`;
		return MARKED_IN_FRONT.test(front) || skip(MARKED_BEHIND, text, end) > end ? "is marked as no longer holding" : reasons.get(passage);
	};
}
function reasonsOf(passages) {
	const reasons = new Map();
	const headings = [];
	let table = {
		line: -1e400,
		statusColumn: -1
	};
	passages.forEach((passage, index) => {
		const { kind, level = 1, text, lines, line } = passage;
		if (kind === "heading") {
			while ((headings.at(-1)?.level ?? 0) >= level) headings.pop();
			headings.push(passage);
		}
		const typed = lines[line - 1] ?? "";
		const isQuoted = /^\s*>/.test(typed);
		const heading = headings.find((it) => RETIRED_HEADING.test(it.text) || isQuoted && it.level !== 1 && HISTORY.test(it.text));
		if (heading) reasons.set(passage, `${isQuoted ? "is quoted" : "stands"} under "${heading.text.trim()}"`);
		if (kind === "cell" && line !== table.line) table = {
			line,
			statusColumn: /^[-|:>\s]*-[-|:\s]*$/.test(lines[line] ?? "") ? cellsOf$1(typed).findIndex((cell) => /^\W*status\W*$/i.test(cell)) : table.statusColumn
		};
		const record = kind === "cell" && table.statusColumn >= 0 && STATUS_CELL.test(cellsOf$1(typed)[table.statusColumn] ?? "") ? [passage] : kind === "text" && STATUS_FIELD.test(text) ? recordAround(passages, index) : [];
		for (const member of record) reasons.set(member, "has a status that says so");
	});
	return reasons;
}
function cellsOf$1(row) {
	return row.split(/(?<!\\)\|/);
}
function recordAround(passages, index) {
	const depth = passages[index]?.depth ?? 0;
	let [first, end] = [index, index + 1];
	while (first > 0 && passages[first]?.kind !== "heading" && (depth < 2 || (passages[first]?.depth ?? 0) >= depth)) first--;
	const { kind, level = 1 } = passages[first] ?? {};
	if (kind !== "heading" && depth > 1) return passages.slice(first, end);
	if (kind === "heading" && level > 1) while (end < passages.length && (passages[end]?.level ?? 1e400) > level) end++;
	const section = passages.slice(first, end).filter((it) => it.kind !== "heading");
	return [(text) => leadingId(text), (text) => /^status ?:/im.test(text)].some((marksOne) => section.filter(({ text }) => marksOne(text)).length > 1) || level === 1 ? passages.slice(index, index + 1) : section;
}
// src/binding/inferred/pronouns.ts
var Pronouns = class {
	#last = THE_SYSTEM;
	#unknowns = 0;
	#earlier = new Map();
	mention(system) {
		this.#last = system;
	}
	resolve(sentence, lead) {
		const isConditional = OPENS_CONDITION.test(sentence.bare);
		if (lead === "prose" && !isConditional) return `it (${++this.#unknowns})`;
		const key = keyOfText(sentence.text.replace(/\b(?:not|never)\b/gi, ""));
		const system = (lead === "requirement" && !isConditional ? void 0 : this.#earlier.get(key)) ?? this.#last;
		this.#earlier.set(key, system);
		return system;
	}
};
// src/binding/inferred/prose-reader.ts
const LONGEST_LEAD_IN = 200;
const MOST_PARTS = 100;
function readProse(passages, language, taken) {
	const reader = new ProseReader(passages, language, taken);
	for (let index = 0; index < passages.length;) index = reader.read(index);
	return reader;
}
var ProseReader = class {
	rules = [];
	remarks = [];
	#passages;
	#language;
	#taken;
	#provenances = [];
	#headings = [];
	#headingTexts = [];
	#surroundings = new Surroundings();
	#leadIns = [];
	#systems = new Set([keyOfText(THE_SYSTEM)]);
	#pronouns = new Pronouns();
	#topics = new Topics();
	#topic;
	#title;
	#retirementOf;
	#noteOwner;
	#noScenarioBefore = 0;
	constructor(passages, language, taken) {
		this.#passages = passages;
		this.#language = language;
		this.#taken = taken;
		this.#retirementOf = retirementIn(passages);
	}
	read(index) {
		this.#language.checkpoint();
		const passage = this.#passages[index];
		if (!passage) return index + 1;
		const given = this.#surroundings.enter(passage);
		this.#topic = this.#topics.enter(passage);
		while ((this.#leadIns.at(-1)?.depth ?? -1) >= passage.depth) this.#leadIns.pop();
		if (passage.kind === "heading") this.#enterSection(passage);
		if (isScenarioTitle(passage)) {
			this.#title = passage;
			return index + 1;
		}
		if (index >= this.#noScenarioBefore && !this.#retirementOf(passage, {
			start: 0,
			from: 0,
			end: 0
		})) {
			const { scenarios, next } = scenariosAt(this.#passages, index, this.#title !== void 0, this.#language.checkpoint);
			for (const scenario of scenarios) this.#addScenario(scenario, given, scenarios.length === 1, index);
			if (scenarios.length > 0) return next;
			this.#noScenarioBefore = next;
		}
		let from = 0;
		if (opensNote(passage)) {
			from = endOfNote(passage.text);
			this.#noteOwner?.notes.push(noteOf(passage, from));
		} else if (passage.depth <= (this.#noteOwner?.origin.passage.depth ?? 0) && passage.kind !== "cell") this.#noteOwner = void 0;
		if (this.#taken.has(passage)) this.#noteOwner = void 0;
		return this.#readSentences(passage, index, from, given);
	}
	#enterSection(heading) {
		const { level = 1 } = heading;
		while ((this.#headings.at(-1)?.level ?? 0) >= level) this.#headings.pop();
		this.#headings.push(heading);
		this.#headingTexts = this.#headings.map((open) => oneLine$1(open.text));
		this.#title = void 0;
	}
	#readSentences(passage, index, from, given) {
		const sentences = sentencesOf(excerptOf(blanked(passage, this.#taken.get(passage))), from, this.#language.checkpoint);
		const asksForItems = /(?::|\bshall(?: not)?)\s*$/i.test(passage.text.slice(-12));
		let id = given && {
			...given,
			isBorrowed: true
		};
		let previous = "nothing";
		for (const sentence of sentences) {
			this.#language.checkpoint();
			const { line } = positionOf(passage, sentence.start);
			if (sentence.id !== void 0) id = {
				id: sentence.id,
				positional: false,
				line,
				isBorrowed: false
			};
			const isLast = sentence === sentences.at(-1);
			const items = isLast && asksForItems ? this.#itemsUnder(passage, index) : [];
			const rule = this.#ruleOf(passage, sentence, {
				id,
				index,
				items,
				previous: sentence.id === void 0 ? previous : "nothing"
			});
			previous = rule ?? "prose";
			if (rule) this.#add(rule);
			else if (isLast && !STRONG_VERB.test(sentence.words.bare)) this.#enterLeadIn(passage, sentence.words);
			if (rule && isLast) return index + 1 + items.length;
		}
		return index + 1;
	}
	#ruleOf(passage, sentence, { id, index, items, previous }) {
		const { start, end, words, topic = this.#topic } = sentence;
		const hasId = id !== void 0 && (!id.isBorrowed || id.positional || passage.kind === "cell");
		const isSystem = (subject) => this.#systems.has(keyOfText(subject));
		const isAmongRequirements = () => (start === 0 || sentence.id !== void 0) && standsAmongRequirements(this.#passages, index);
		if (!statesRequirement(passage, sentence, {
			hasId,
			isSystem,
			isAmongRequirements
		})) return void 0;
		if (this.#retirementOf(passage, {
			start,
			from: words.start,
			end
		})) return void 0;
		const resolve = (pronoun) => {
			if (pronoun === "") return hasId || BAN.test(words.bare) && !STRONG_VERB.test(words.bare) ? THE_SYSTEM : void 0;
			return this.#pronouns.resolve(words, typeof previous === "string" ? previous : "requirement");
		};
		const split = readSentence(this.#language, words, {
			resolve,
			items: items.map((item) => excerptOf(item).slice(0))
		});
		if (!split) return void 0;
		const follows = typeof previous !== "string" && split.proviso === "" && /^it\s/i.test(words.bare) ? previous : void 0;
		const continued = split.conditions.length === 0 ? follows : void 0;
		const leadIns = this.#leadIns.map((leadIn) => leadIn.words);
		const inherited = continued?.conditions ?? this.#leadIns.flatMap(({ conditions }) => conditions);
		const borrowed = [...continued?.borrowed ?? [], ...(continued?.provenance.said ?? leadIns).map(({ text }) => oneLine$1(text))];
		const origin = {
			passage,
			start,
			from: words.start,
			end
		};
		const place = placeOf$1(passage, origin);
		const lastItem = items.at(-1);
		const { subject, demands, proviso, layout } = split;
		return {
			subject,
			demands,
			proviso,
			layout,
			id,
			origin,
			conditions: [...inherited, ...split.conditions],
			borrowed,
			provenance: {
				origin,
				layout,
				subject,
				parts: [origin, ...items.map((item) => ({
					passage: item,
					start: 0,
					from: 0,
					end: item.text.length
				}))],
				leadIns,
				said: conditionsTyped(words, layout),
				follows: follows?.provenance,
				file: this.#provenances
			},
			headings: this.#headingTexts,
			place: lastItem ? {
				...place,
				endLine: lastItem.line + lastItem.starts.length - 1
			} : place,
			sentence: oneLine$1(`${passage.text.slice(words.start, end)} ${items.map(({ text }) => text.trim()).join("; ")}`),
			topic,
			isTitled: sentence.id !== void 0 && sentence.topic !== void 0,
			notes: []
		};
	}
	#enterLeadIn({ text, depth, kind }, words) {
		if (kind !== "text" || words.text.length > LONGEST_LEAD_IN || !OPENS_CONDITION.test(words.bare) || text.trimEnd().endsWith(".")) return;
		const conditions = words.slice(0, words.bare.replace(/\sthen$/i, "").length);
		this.#leadIns.push({
			depth,
			conditions: readConditions(this.#language, conditions),
			words: conditions
		});
	}
	#itemsUnder({ depth }, index) {
		const items = [];
		for (let item; items.length < MOST_PARTS && (item = this.#passages[index + 1 + items.length]); items.push(item)) if (item.depth <= depth || item.kind !== "text" || opensNote(item) || STRONG_VERB.test(item.text) || item.text.length > 3e3) break;
		return items;
	}
	#addScenario(scenario, given, isAlone, index) {
		const steps = [...scenario.conditions, ...scenario.outcomes];
		const [first] = scenario.conditions;
		const last = steps.at(-1) ?? first;
		const originOf = ({ passage, words: { start, end } }) => ({
			passage,
			start,
			from: start,
			end
		});
		if (steps.some(({ words }) => isTemplate(words)) || steps.every(({ words }) => words.after(STEP_KEYWORD)?.text === "")) return;
		const split = steps.length > MOST_PARTS || steps.some(({ words }) => words.text.length > 3e3) ? void 0 : readScenario(this.#language, scenario);
		if (!split || split.demands.length === 0) {
			this.remarks.push({
				kind: "unread",
				place: placeOf$1(first.passage, first.words),
				sentence: first.words.toString()
			});
			return;
		}
		const place = {
			...placeOf$1(first.passage, first.words),
			endLine: placeOf$1(last.passage, last.words).endLine
		};
		const isWhole = isAlone && this.#title !== void 0 && this.#title === this.#passages[index - 1];
		const origin = originOf(first);
		const layout = {
			clauses: [],
			hasThen: true,
			subject: origin.start,
			verb: origin.start
		};
		this.#add({
			...split,
			borrowed: [],
			isTitled: false,
			provenance: {
				origin,
				layout,
				subject: split.subject,
				parts: steps.map(originOf),
				leadIns: [],
				said: scenario.conditions.map(({ words }) => words.after(STEP_KEYWORD) ?? words),
				follows: void 0,
				file: this.#provenances
			},
			headings: this.#headingTexts,
			id: given && {
				...given,
				isBorrowed: true
			},
			origin,
			place,
			sentence: steps.map(({ words }) => words.toString()).join(" "),
			layout,
			scenario: {
				line: isWhole && this.#title ? this.#title.line : this.#passages[index]?.line ?? place.line,
				isWhole
			},
			notes: []
		});
	}
	#add(rule) {
		if (this.rules.length === 5e4) throw new Refusal(TOO_MANY_REQUIREMENTS, rule.place.line);
		this.rules.push(rule);
		this.#provenances.push(rule.provenance);
		this.#systems.add(keyOfText(rule.subject));
		this.#pronouns.mention(rule.subject);
		this.#noteOwner = rule;
	}
};
function blanked(passage, ranges = []) {
	let { text } = passage;
	for (const { start, end } of ranges) text = text.slice(0, start) + text.slice(start, end).replace(/[^\n]/g, " ") + text.slice(end);
	return ranges.length > 0 ? {
		...passage,
		text
	} : passage;
}
function conditionsTyped(sentence, { clauses, verb }) {
	const between = (from, to = from) => sentence.slice(from - sentence.start, to - sentence.start);
	const [leading, trailing] = [clauses.findLast(({ start }) => start < verb), clauses.find(({ start }) => start > verb)];
	const said = leading ? [between(sentence.start, leading.end)] : [];
	if (!trailing) return said;
	const [, after = "", keyword = ""] = /^[\w'’]+[\s,]*([^]*?)\s*(\w+\s+)$/.exec(sentence.source.slice(verb, trailing.start)) ?? [];
	const { text, bare } = between(trailing.start - keyword.length, clauses.at(-1)?.end);
	return [...said, {
		text,
		bare,
		between: after
	}];
}
// src/binding/inferred/infer.ts
function inferRequirements(documents, language, taken = new Map()) {
	const { vocabulary, checkpoint } = language;
	const files = documents.map(({ path, passages }) => ({
		path,
		...readProse(passages, language, taken)
	}));
	const all = files.flatMap(({ rules }) => rules);
	const lexicon = new Lexicon(vocabulary.declarations, all.flatMap(factsOf).filter(({ declared }) => !declared), checkpoint);
	const prefixes = prefixesOf(new Set(files.map(({ path }) => path)), files[0]?.path);
	const remarks = [];
	const requirements = files.flatMap(({ path, rules, remarks: own }) => {
		const { ids, repeats } = idsOf(rules);
		for (const remark of [...own, ...repeats].sort((a, b) => a.place.line - b.place.line)) remarks.push(remark);
		return rules.map((rule, index) => {
			checkpoint();
			const { place, sentence, notes, origin, layout, conditions, demands, topic, headings, borrowed, provenance, scenario } = rule;
			const { firm, ...meaning } = meaningOf(rule, lexicon, place);
			const system = rule.subject.replace(/^the\s+/i, "");
			const { id, positional } = ids.get(rule) ?? {
				id: "",
				positional: true
			};
			const inference = {
				reading: {
					conditions,
					demands
				},
				strength: STRENGTHS.find((strength) => demands.some((demand) => demand.strength === strength)) ?? "must",
				firm,
				proviso: provisoOf(rule, rules[index - 1]),
				context: [...topic === void 0 ? [] : [topic], ...borrowed],
				isTitled: rule.isTitled,
				topic,
				headings,
				borrowed,
				provenance,
				scenario
			};
			return {
				id: (prefixes.get(path) ?? "") + id,
				positional,
				place,
				sentence,
				notes,
				origin,
				layout,
				...meaning,
				system,
				freeText: system,
				slips: [],
				inference
			};
		});
	});
	return {
		declarations: lexicon.declarations,
		requirements,
		remarks
	};
}
function meaningOf({ conditions, demands }, lexicon, place) {
	const clauses = conditions.map(({ keyword, condition }) => ({
		keyword,
		condition: lexicon.expressionOf(condition, place)
	}));
	const responses = demands.map(({ response }) => lexicon.expressionOf(response, place));
	return {
		clauses,
		condition: allOf(clauses.map((clause) => clause.condition)),
		response: allOf(responses),
		firm: allOf(responses.filter((_, which) => demands[which]?.strength === "must"))
	};
}
const STRENGTHS = [
	"must",
	"should",
	"may"
];
function provisoOf({ proviso: text }, previous) {
	if (text === "") return void 0;
	const key = keyOfText(text.replace(/\b(?:shall|must)\s+(?:not|never)\b/gi, ""));
	return {
		text,
		key: /^(?:otherwise|else)$/.test(key) ? `${key} ${previous?.place.line ?? 0}` : key
	};
}
function idsOf(rules) {
	const ownIds = new Set(rules.flatMap(({ id }) => id && !id.isBorrowed ? id.id : []));
	const groups = new Map();
	for (const rule of rules) {
		const { line } = rule.place;
		const byLine = {
			id: `L${line}`,
			positional: true,
			line
		};
		const given = rule.id && !(rule.id.isBorrowed && ownIds.has(rule.id.id)) ? rule.id : byLine;
		const key = `${given.line} ${given.id}`;
		if (!groups.get(key)?.members.push(rule)) groups.set(key, {
			...given,
			members: [rule]
		});
	}
	const ids = new Map();
	const firsts = new Map();
	const repeats = [];
	for (const { id, positional, members } of groups.values()) {
		members.forEach((rule, index) => ids.set(rule, {
			id: members.length > 1 ? id + letterOf(index) : id,
			positional
		}));
		const first = firsts.get(id);
		if (first) repeats.push({
			kind: "repeated-id",
			place: members[0].place,
			id,
			first: first.place
		});
		else firsts.set(id, members[0]);
	}
	return {
		ids,
		repeats
	};
}
// src/binding/inferred/in-words.ts
function usesDeclaredWords({ requirements }) {
	return requirements.some(({ inference }) => inference && factsOf(inference.reading).some(({ declared }) => declared));
}
function asTyped(fact) {
	return fact.inWords ?? fact;
}
function asFirstDeclared(fact) {
	const flag = fact.declared?.kind === "not" ? fact.declared.operand : fact.declared;
	const action = fact.role === "output" && flag?.kind === "flag" ? flag.of.action : void 0;
	if (action === void 0) return asTyped(fact);
	return denied(actionFact(phraseOfText(THE_SYSTEM), phraseOfText(action)), flag !== fact.declared);
}
function inWords(spec, checkpoint, worded = asTyped) {
	const readings = spec.requirements.map(({ inference }) => {
		const { conditions = [], demands = [] } = inference?.reading ?? {};
		return {
			conditions: conditions.map((it) => ({
				...it,
				condition: mapLogic(it.condition, worded)
			})),
			demands: demands.map((it) => ({
				...it,
				response: mapLogic(it.response, worded)
			}))
		};
	});
	const lexicon = new Lexicon([], readings.flatMap(factsOf), checkpoint);
	const requirements = spec.requirements.flatMap((rule, at) => {
		const [{ inference, place }, reading] = [rule, readings[at]];
		if (!inference || !reading) return [];
		const { firm, ...meaning } = meaningOf(reading, lexicon, place);
		return [{
			...asWritten(rule),
			...meaning,
			stated: void 0,
			inference: {
				...inference,
				reading,
				firm
			}
		}];
	});
	return {
		...spec,
		declarations: lexicon.declarations,
		assumptions: [],
		guarantees: [],
		requirements
	};
}
// src/analysis/plain/across.ts
function questionsAcross(specs, checkpoint) {
	const rules = specs.flatMap((spec) => plainRulesOf(spec, checkpoint).filter(({ requirement }) => requirement.place.path === spec.path));
	const replaces = replacementsIn(specs);
	const isReplaced = (rule, by) => replaces(rule.spec, rule.inference.headings, by.spec);
	const exact = new Set(rules.filter(({ requirement, spec }) => spec.files.size > 1 && isAllDeclared(requirement)));
	const includes = (one, other) => one.spec.files.has(other.spec.path);
	const mayMeet = (one, other) => one.spec !== other.spec && !includes(one, other) && !includes(other, one) && !(exact.has(one) && exact.has(other)) && !isReplaced(one, other) && !isReplaced(other, one);
	const questions = [];
	for (const { earlier, later, ruling } of rulingsAmong(rules, mayMeet, void 0, checkpoint)) {
		if (ruling.kind !== "question") continue;
		const isTurned = waiversUnder(earlier.requirement).some((waiver) => isAimedAt(waiver, later.requirement));
		const [other, own] = isTurned ? [later.requirement, earlier.requirement] : [earlier.requirement, later.requirement];
		const differs = isTurned ? [ruling.differs[1], ruling.differs[0]] : ruling.differs;
		if (questions.push({
			...ruling,
			differs,
			place: own.place,
			members: [{
				...other,
				id: `${other.place.path}#${other.id}`
			}, own]
		}) === MOST_QUESTIONS) break;
	}
	const byPath = new Map();
	for (const question of questions) append(byPath, question.place.path, question);
	return byPath;
}
// src/analysis/plain/in-words.ts
function pairKeyOf({ members }) {
	return members.map(({ place, origin }) => `${place.path}:${place.line}:${origin.start}`).sort().join();
}
function withFindingsInWords(spec, known, checkpoint) {
	if (known.stopped || !usesDeclaredWords(spec)) return known;
	try {
		const words = inWords(spec, checkpoint);
		const found = analyseInferred(words, checkpoint);
		const originals = new Map(words.requirements.map((rule, at) => [rule, spec.requirements[at] ?? rule]));
		const original = (rule) => originals.get(rule) ?? rule;
		const problem = new Problem({
			...spec,
			assumptions: spec.assumptions.filter((it) => !it.isExclusion)
		}, checkpoint);
		const said = new Set(known.conflicts.map(pairKeyOf));
		const isNews = (pair) => {
			const rules = pair.members.map((member) => problem.ruleOf(original(member)));
			const [one, other] = pair.members.map(original);
			if (said.has(pairKeyOf(pair)) || one && other && isSettled(one, other)) return false;
			return problem.possibilityFor(rules)(and(rules.map(({ condition }) => condition)));
		};
		const conflicts = found.conflicts.filter(isNews).map((it) => toldOf(it, original));
		for (const pair of conflicts) said.add(pairKeyOf(pair));
		const exceptions = known.exceptions.filter(({ conflict }) => !said.has(pairKeyOf(conflict)));
		const questions = known.questions.filter((it) => !said.has(pairKeyOf(it)));
		for (const pair of [...exceptions.map(({ conflict }) => conflict), ...questions]) said.add(pairKeyOf(pair));
		for (const it of found.exceptions.filter(({ conflict }) => isNews(conflict))) exceptions.push({
			...it,
			rule: original(it.rule),
			exception: original(it.exception),
			conflict: toldOf(it.conflict, original)
		});
		for (const it of found.questions.filter(isNews)) questions.push({
			...it,
			members: [original(it.members[0]), original(it.members[1])]
		});
		return {
			conflicts: [...known.conflicts, ...conflicts],
			exceptions,
			questions,
			stopped: found.stopped
		};
	} catch (error) {
		if (!(error instanceof OutOfTime)) throw error;
		return {
			...known,
			stopped: "time-limit"
		};
	}
}
function questionsInWordsAcross(specs, checkpoint) {
	if (!specs.some(usesDeclaredWords)) return questionsAcross(specs, checkpoint);
	const rules = new Map(specs.flatMap(({ requirements }) => requirements.map((rule) => [rule.origin, rule])));
	const original = (rule) => rules.get(rule.origin) ?? rule;
	const [byPath, said] = [new Map(), new Set()];
	for (const worded of [asTyped, asFirstDeclared]) {
		const found = questionsAcross(specs.map((spec) => inWords(spec, checkpoint, worded)), checkpoint);
		for (const question of [...found.values()].flat()) {
			const [other, own] = question.members;
			const key = pairKeyOf(question);
			if (said.has(key) || worded !== asTyped && question.members.map(original).every(isAllDeclared)) continue;
			said.add(key);
			append(byPath, question.place.path, {
				...question,
				members: [{
					...original(other),
					id: other.id
				}, original(own)]
			});
		}
	}
	return byPath;
}
// src/analysis/cluster.ts
function clustersOf(problem, rules) {
	const boxes = new Map(rules.map((rule) => [rule, boxOf(rule.condition).filter((bound) => !hasChosen(problem, bound))]));
	const ties = new Map();
	for (const mentioning of rulesByOutput(rules).values()) for (const set of overlapping(mentioning, (rule) => boxes.get(rule) ?? [], problem.checkpoint)) for (const rule of set) append(ties, rule, set);
	return components(rules, (rule) => ties.get(rule) ?? ["no output"]);
}
// src/analysis/coverage/open.ts
function openOutputs(problem, group, covered) {
	const candidates = [...covered].filter(([of, mentioning]) => !mentioning.every((rule) => decides(problem, rule, of)));
	if (candidates.length === 0) return [];
	const twinOutput = variablesFrom(problem.spec.declarations.length);
	const twinOf = (name) => (isOutput(name) ? twinOutput : problem.variableOf)(name);
	const solver = problem.solverFor(group);
	for (const { statement, kept } of group) {
		problem.checkpoint();
		solver.add(kept);
		solver.add(or([not(encode$1(statement.condition, twinOf)), encode$1(statement.response, twinOf)]));
	}
	const questions = candidates.map(([of, mentioning]) => {
		const differs = differenceOf(of, problem.variableOf(of), twinOf(of));
		return {
			of,
			mentioning,
			differs,
			literal: solver.literalFor(differs)
		};
	});
	const open = [];
	let hasModel = false;
	for (const { of, mentioning, differs, literal } of questions) {
		hasModel = hasModel && isTrueIn(solver.model, differs) || solver.solve(literal);
		if (hasModel) {
			const situation = problem.bindingsIn(solver.model, namesOfRules(mentioning).filter(isDriver));
			open.push({
				kind: "open",
				place: of.place,
				of,
				situation
			});
		} else solver.add(not(differs));
	}
	return open;
}
function decides(problem, { condition, response }, output) {
	const variable = problem.variableOf(output);
	let { min, max } = variable;
	for (const { of, upper, limit } of boxOf(response)) {
		if (of !== variable) continue;
		if (upper) max = Math.min(max, limit);
		else min = Math.max(min, limit + 1);
	}
	return (output.type.kind === "int" ? min > variable.min || max < variable.max : min >= max) && !hasChosen(problem, condition);
}
function differenceOf({ type }, one, other) {
	if (one.min === one.max) return FALSE;
	if (type.kind !== "enum") return and([atMost(one, one.min), atLeast(other, one.max)]);
	return or(Array.from({ length: one.max }, (_, variant) => and([atMost(one, variant), atLeast(other, variant + 1)])));
}
// src/analysis/coverage/coverage.ts
function* coverageOf(problem, rules) {
	for (const group of components(rules, ({ names }) => names.filter(isOutput))) {
		const covered = rulesByOutput(group);
		for (const output of covered.keys()) if (needsNoRule(output)) covered.delete(output);
		const gaps = [...covered].flatMap(([output, mentioning]) => gapOf(problem, output, mentioning) ?? []);
		for (const { of } of gaps) covered.delete(of);
		yield {
			gaps,
			covered,
			open: openOutputs(problem, group, covered)
		};
	}
}
// src/analysis/coverage/usage.ts
var Usage = class {
	spec;
	inRequirements = new Map();
	inResponses = new Map();
	inOtherStatements = new Set();
	variants = new Map();
	constructor(spec) {
		this.spec = spec;
		for (const requirement of spec.requirements) this.count(this.mentionsIn(requirement), 1);
		for (const { type, default: value, lifeCycle } of spec.declarations) {
			const named = [value, lifeCycle?.starts].filter((it) => it !== void 0);
			if (type.kind === "enum") for (const at of named) bump(this.variants, keyOf$2({
				...type,
				variant: type.enumeration.variants[at] ?? ""
			}), 1);
		}
		for (const statement of [...spec.assumptions, ...spec.guarantees]) {
			namesIn(statement.response, namesIn(statement.condition, this.inOtherStatements));
			for (const key of variantsIn(statement).keys()) bump(this.variants, key, 1);
		}
	}
	findings() {
		const variants = this.spec.enumerations.flatMap((enumeration) => enumeration.variants.map((variant) => ({
			enumeration,
			variant
		})));
		return this.findingsOn(this.spec.declarations, variants);
	}
	findingsWithout(requirement, replacement) {
		const lost = this.mentionsIn(requirement);
		const gained = replacement && this.mentionsIn(replacement);
		if (gained && includesAll(gained, lost)) return [];
		const names = [...new Set([...lost.inCondition, ...lost.inResponse])];
		const kindsNow = new Map(names.map((name) => [name, this.findingOn(name)?.kind]));
		this.count(lost, -1);
		if (gained) this.count(gained, 1);
		const findings = this.findingsOn(names, [...lost.variants.values()]);
		if (gained) this.count(gained, -1);
		this.count(lost, 1);
		return findings.filter((finding) => !("of" in finding) || kindsNow.get(finding.of) !== finding.kind);
	}
	findingsOn(names, variants) {
		return [...names.flatMap((name) => this.findingOn(name) ?? []), ...variants.filter((variant) => !this.variants.get(keyOf$2(variant))).map((variant) => ({
			kind: "unused",
			place: variant.enumeration.place,
			...variant
		}))];
	}
	findingOn(of) {
		const { place, role } = of;
		if (of.partOf) return void 0;
		if (of.lifeCycle) {
			const isUsed = (it) => !!it && (!!this.inRequirements.get(it) || this.inOtherStatements.has(it));
			return isUsed(of) || isUsed(this.spec.declarations[of.index + 1]) ? void 0 : {
				kind: "unused",
				place,
				of
			};
		}
		if (of.default !== void 0) return this.inRequirements.get(of) || this.inOtherStatements.has(of) ? void 0 : {
			kind: "unused",
			place,
			of
		};
		if (this.inRequirements.get(of)) return role === "output" && !this.inResponses.get(of) ? {
			kind: "unused",
			place,
			of
		} : void 0;
		if (role === "event" || role === "output") return {
			kind: "gap",
			place,
			of,
			mentioned: false,
			situation: []
		};
		return this.inOtherStatements.has(of) ? void 0 : {
			kind: "unused",
			place,
			of
		};
	}
	mentionsIn(requirement) {
		return {
			inCondition: namesIn(requirement.condition),
			inResponse: namesIn(requirement.response),
			variants: this.spec.enumerations.length > 0 ? variantsIn(requirement) : NO_VARIANTS
		};
	}
	count({ inCondition, inResponse, variants }, by) {
		for (const name of inCondition) bump(this.inRequirements, name, by);
		for (const name of inResponse) {
			bump(this.inRequirements, name, by);
			bump(this.inResponses, name, by);
		}
		for (const key of variants.keys()) bump(this.variants, key, by);
	}
};
const NO_VARIANTS = new Map();
function includesAll(whole, part) {
	return [...part.inCondition].every((name) => whole.inCondition.has(name)) && [...part.inResponse].every((name) => whole.inResponse.has(name)) && [...part.variants.keys()].every((key) => whole.variants.has(key));
}
function keyOf$2({ enumeration, variant }) {
	return `${enumeration.name}.${variant}`;
}
function bump(counts, key, by) {
	counts.set(key, (counts.get(key) ?? 0) + by);
}
function variantsIn({ condition, response }) {
	const found = new Map();
	const visit = (expression) => {
		if (expression.kind === "not") visit(expression.operand);
		else if (expression.kind === "and" || expression.kind === "or") expression.operands.forEach(visit);
		else if (expression.kind === "variant" && expression.of.type.kind === "enum") {
			const { enumeration } = expression.of.type;
			const variant = {
				enumeration,
				variant: enumeration.variants[expression.variant] ?? ""
			};
			found.set(keyOf$2(variant), variant);
		}
	};
	visit(condition);
	visit(response);
	return found;
}
// src/analysis/effects/cleared.ts
var ByDriver = class {
	problem;
	items = new Map();
	constructor(problem, items, scopeOf) {
		this.problem = problem;
		for (const item of items) for (const driver of scopeOf(item)) append(this.items, driver, item);
	}
	concernedWith(facts) {
		const lists = facts.map((fact) => [...variablesIn(fact)].map((variable) => this.items.get(this.problem.declarationOf(variable)) ?? []));
		const sizeOf = (parts) => parts.reduce((sum, { length }) => sum + length, 0);
		const [first = [], ...more] = lists.reduce((a, b) => sizeOf(b) < sizeOf(a) ? b : a);
		return more.length > 0 ? [...new Set(first.concat(...more))] : first;
	}
};
function clearedBy(problem, failures) {
	const byDriver = new ByDriver(problem, failures, ({ scope }) => scope);
	const byMember = new Map();
	for (const failure of failures) for (const member of failure.members) byMember.set(member, (byMember.get(member) ?? new Set()).add(failure));
	return (change) => {
		if (change.kind === "assume") return byDriver.concernedWith(change.facts).filter((failure) => !failure.failsWhere(change.remaining));
		const own = byMember.get(change.member) ?? new Set();
		const isTotal = change.kind === "override" && !problem.possibilityFor([change.winner])(change.remaining);
		if (change.kind === "drop" || isTotal) return [...own];
		return (own.size === 1 ? [...own] : byDriver.concernedWith([change.remaining])).filter((failure) => own.has(failure) && !failure.failsWhere(change.remaining));
	};
}
// src/analysis/effects/new-gaps.ts
function newGaps(problem, coverage, changesOf) {
	const gaps = new Map();
	for (const [of, mentioning] of coverage.flatMap(({ covered }) => [...covered])) {
		const changed = mentioning.filter((rule) => changesOf.has(rule));
		if (changed.length === 0 || mentioning.filter(({ canFire }) => canFire === TRUE).length > 1) continue;
		const narrowed = changed.flatMap((rule) => changesOf.get(rule) ?? []).flatMap((change) => "narrowed" in change ? change.narrowed : []);
		const solver = problem.solverFor([...mentioning, ...narrowed]);
		for (const rule of mentioning) if (!changesOf.has(rule)) solver.add(not(rule.canFire));
		const questions = new Map(changed.map((rule) => {
			const lost = (changesOf.get(rule) ?? []).map((change) => ({
				change,
				literal: solver.literalFor(change.kind === "drop" ? TRUE : not(change.remaining))
			}));
			return [rule, {
				fires: solver.literalFor(rule.canFire),
				lost
			}];
		}));
		leaveOneOut(solver, [...questions], ([rule]) => solver.literalFor(not(rule.canFire)), ([rule, { fires, lost }]) => solver.scoped(() => {
			solver.assume(fires);
			for (const { change, literal } of lost) {
				if (!solver.solve(literal)) continue;
				const names = ("narrowed" in change ? change.narrowed : rule).names.filter(isDriver);
				const situation = problem.bindingsIn(solver.model, names);
				append(gaps, change, {
					kind: "gap",
					place: of.place,
					of,
					mentioned: true,
					situation
				});
			}
			return true;
		}));
	}
	return gaps;
}
// src/analysis/needless/redundant.ts
function redundancyOf(problem, rules, inConflict) {
	const solver = problem.solverFor(rules);
	const keptLiteral = ({ kept }) => solver.literalFor(kept);
	for (const { broken } of rules) solver.literalFor(broken);
	const implied = new Set();
	leaveOneOut(solver, rules, keptLiteral, (rule) => {
		if (!solver.allows(rule.broken)) implied.add(rule);
		return true;
	});
	const judged = rules.filter((rule) => !inConflict.has(rule));
	const suspects = judged.filter((rule) => implied.has(rule));
	if (suspects.length === 0) return {
		redundant: [],
		implied
	};
	for (const rule of judged) if (!implied.has(rule)) solver.assume(keptLiteral(rule));
	const needed = new Set(leaveOneOut(solver, suspects, keptLiteral, ({ broken }) => solver.allows(broken)));
	return {
		redundant: suspects.filter((rule) => !needed.has(rule)),
		implied
	};
}
function vacuousRules(problem, rules) {
	const isPossible = problem.possibilityFor(rules);
	return rules.filter(({ condition }) => !isPossible(condition));
}
// src/analysis/needless/needless.ts
const NONE = {
	findings: [],
	impliedCount: 0
};
function needlessRules(problem, rules, inConflict) {
	const only = rules.length === 1 ? rules[0] : void 0;
	if (only && problem.possibilityFor(rules)(only.broken)) return NONE;
	const vacuous = new Set(vacuousRules(problem, rules));
	const live = rules.filter((rule) => !vacuous.has(rule));
	const duplicates = duplicatesAmong(live.map(({ statement }) => statement));
	const repeats = new Set(duplicates.map(({ requirement }) => requirement));
	const distinct = live.filter(({ statement }) => !repeats.has(statement));
	const redundancy = inConflict && redundancyOf(problem, distinct, inConflict);
	return {
		findings: [
			...[...vacuous].map((rule) => about("vacuous", rule)),
			...duplicates,
			...(redundancy?.redundant ?? []).map((rule) => about("redundant", rule))
		],
		impliedCount: redundancy?.implied.size ?? 0
	};
}
function about(kind, { statement }) {
	return {
		kind,
		place: statement.place,
		requirement: statement
	};
}
// src/analysis/effects/recheck.ts
const MOST_NEW_CONFLICTS = 20;
function mayUncoverConflicts(change, cleared) {
	return change.kind !== "drop" && cleared.some((failure) => failure.allApplyWhere(change.remaining));
}
function recheck(before, cluster, change, cleared) {
	const problem = change.kind === "assume" ? before.assuming(change.assumption) : before;
	const patched = (rules) => rules.flatMap((rule) => {
		if (change.kind === "assume" || rule !== change.member) return [rule];
		return change.kind === "drop" ? [] : [change.narrowed];
	});
	const rules = patched(cluster.rules);
	const gone = new Set(cleared);
	const standing = cluster.conflicts.filter(({ failure }) => !gone.has(failure)).map(({ failure }) => patched(failure.members));
	const through = "narrowed" in change ? [change.narrowed] : cleared.flatMap(({ members }) => members.slice(0, 1));
	const uncovered = [];
	if (mayUncoverConflicts(change, cleared)) {
		for (const members of conflictingSets(problem, rules, {
			sets: standing,
			through
		})) if (uncovered.push(members) > MOST_NEW_CONFLICTS) return void 0;
	}
	const known = new Set(cluster.needless.findings.map(({ kind, requirement }) => `${kind} ${requirement.id}`));
	const { findings } = needlessRules(problem, rules, new Set([...standing, ...uncovered].flat()));
	return [...uncovered.map((members) => conflictOf(diagnose(problem, members))), ...findings.filter(({ kind, requirement }) => !known.has(`${kind} ${requirement.id}`))];
}
// src/analysis/effects/still-needed.ts
function stillNeededTest(problem, { rules, conflicts }) {
	const conflictCounts = countMembers(conflicts.map(({ failure }) => failure));
	const solver = problem.solverFor(rules);
	for (const rule of rules) if (!conflictCounts.has(rule)) solver.add(rule.kept);
	const members = new Set([...conflictCounts.keys()].map(({ statement }) => statement));
	const narrowed = conflicts.flatMap(({ changes }) => changes.flatMap((change) => "narrowed" in change ? change.narrowed.statement : []));
	const repeats = duplicatesAmong([...members, ...narrowed]).filter(({ sameAs }) => members.has(sameAs));
	const duplicates = new Set(repeats.map(({ requirement }) => requirement));
	return (change, origin, cleared) => {
		if (change.kind === "drop") return true;
		if ("narrowed" in change && duplicates.has(change.narrowed.statement)) return false;
		const freed = [];
		countMembers(cleared).forEach((count, rule) => {
			if (count === conflictCounts.get(rule)) freed.push(rule);
		});
		const remaining = solver.literalFor(change.remaining);
		return (change.kind === "assume" ? origin.members : [change.member]).every((member) => {
			const others = freed.filter((rule) => rule !== member).map(({ kept }) => solver.literalFor(kept));
			return solver.solve(remaining, solver.literalFor(member.broken), ...others);
		});
	};
}
function countMembers(failures) {
	const counts = new Map();
	for (const { members } of failures) for (const member of members) counts.set(member, (counts.get(member) ?? 0) + 1);
	return counts;
}
// src/analysis/effects/effects.ts
const RECHECK_BUDGET = 2e4;
function* outcomesOf(problem, clusters, coverage, usage) {
	const troubled = clusters.filter(({ conflicts }) => conflicts.length > 0);
	if (troubled.length === 0) return;
	const conflicts = troubled.flatMap((cluster) => cluster.conflicts);
	const findCleared = clearedBy(problem, conflicts.map(({ failure }) => failure));
	const changesOf = new Map();
	for (const change of new Set(conflicts.flatMap(({ changes }) => changes))) if (change.kind !== "assume" && onlyLoosens(change)) append(changesOf, change.member, change);
	const gaps = newGaps(problem, coverage, changesOf);
	let clustersByDriver;
	let budget = RECHECK_BUDGET;
	for (const cluster of troubled) {
		const origins = new Map();
		for (const { failure, changes } of cluster.conflicts) for (const change of changes.filter(onlyLoosens)) origins.set(change, failure);
		const isStillNeeded = stillNeededTest(problem, cluster);
		const { impliedCount, findings } = cluster.needless;
		const redundantCount = findings.filter(({ kind }) => kind === "redundant").length;
		for (const [change, origin] of origins) {
			problem.checkpoint();
			const cleared = findCleared(change);
			const affected = !(impliedCount > (change.kind === "assume" ? 0 : redundantCount)) && !mayUncoverConflicts(change, cleared) && isStillNeeded(change, origin, cleared) ? [] : [cluster];
			if (change.kind === "assume") {
				clustersByDriver ??= new ByDriver(problem, clusters, ({ rules }) => problem.world.reachOf(rules));
				const ruledOut = and(change.facts);
				const appliesThere = ({ condition }) => !arePlainlyApart(ruledOut, condition);
				for (const other of clustersByDriver.concernedWith(change.facts)) if (other !== cluster && other.rules.some(appliesThere)) affected.push(other);
			}
			const adds = directFindings(change, gaps.get(change) ?? [], usage);
			let complete = true;
			for (const other of affected) {
				const isAffordable = costOf(other) <= budget;
				if (isAffordable) budget -= costOf(other);
				const more = isAffordable ? recheck(problem, other, change, cleared) : void 0;
				if (more) adds.push(...more);
				else complete = false;
			}
			yield [change, {
				adds,
				cleared,
				complete
			}];
		}
	}
}
function onlyLoosens(change) {
	if (change.kind === "override") return change.isNarrowing;
	return change.kind === "assume" || referencesUnder(change.member.statement).length === 0;
}
function costOf({ rules }) {
	return rules.length * (1 + rules.length / 500);
}
function directFindings(change, opened, usage) {
	if (change.kind === "assume") return [...opened];
	const unused = usage.findingsWithout(change.member.statement, change.kind === "drop" ? void 0 : change.narrowed.statement);
	const isNew = (finding) => finding.kind !== "gap" || finding.of.role !== "output";
	return [...opened, ...unused.filter(isNew)];
}
// src/analysis/analyse.ts
const CLEARED_CONFLICTS_NAMED = 5;
const WRITING_MS = .02;
function analyse(spec, checkpoint) {
	const usage = new Usage(spec);
	const unmentioned = usage.findings();
	const progress = {
		diagnoses: [],
		clusters: [],
		coverage: [],
		outcomes: new Map(),
		writingMs: WRITING_MS * spec.requirements.reduce((sum, { slips }) => sum + slips.length, unmentioned.length)
	};
	let stopped;
	try {
		stopped = search$1(new Problem(spec, () => {
			checkpoint(progress.writingMs);
		}), usage, progress);
	} catch (error) {
		if (!(error instanceof OutOfTime)) throw error;
		stopped = "time-limit";
	}
	const { diagnoses, clusters, coverage, outcomes } = progress;
	const conflicts = diagnoses.map((diagnosis) => withRepairs(diagnosis, outcomes));
	return {
		conflicts: inReportOrder(conflicts, spec.requirements),
		gaps: [...unmentioned.filter((item) => item.kind === "gap"), ...coverage.flatMap(({ gaps }) => gaps)],
		unused: unmentioned.filter((item) => item.kind === "unused"),
		needless: clusters.flatMap(({ needless }) => needless.findings),
		open: coverage.flatMap(({ open }) => open),
		stopped
	};
}
function search$1(problem, usage, progress) {
	requireSomeSituation(problem);
	const repairer = new Repairer(problem);
	const all = problem.spec.requirements.map((requirement) => problem.ruleOf(requirement));
	const clusters = [];
	let hasAllConflicts = true;
	for (const rules of clustersOf(problem, all).sort((a, b) => a.length - b.length)) {
		const start = progress.diagnoses.length;
		for (const members of hasAllConflicts ? conflictingSets(problem, rules) : []) {
			hasAllConflicts = progress.diagnoses.length < MOST_CONFLICTS;
			if (!hasAllConflicts) break;
			const diagnosis = diagnose(problem, members, repairer);
			progress.diagnoses.push(diagnosis);
			progress.writingMs += WRITING_MS * (members.length + diagnosis.changes.length);
		}
		clusters.push({
			rules,
			conflicts: progress.diagnoses.slice(start)
		});
	}
	for (const coverage of coverageOf(problem, all)) progress.coverage.push(coverage);
	for (const { rules, conflicts } of clusters) {
		const inConflict = hasAllConflicts ? new Set(conflicts.flatMap(({ failure }) => failure.members)) : void 0;
		progress.clusters.push({
			rules,
			conflicts,
			needless: needlessRules(problem, rules, inConflict)
		});
	}
	if (!hasAllConflicts) return "conflict-limit";
	for (const [change, outcome] of outcomesOf(problem, progress.clusters, progress.coverage, usage)) progress.outcomes.set(change, outcome);
}
const UNKNOWN_EFFECTS = {
	adds: [],
	clears: {
		count: 0,
		first: []
	},
	complete: false
};
function withRepairs(diagnosis, outcomes) {
	const { failure, changes } = diagnosis;
	const effectsOf = ({ adds, cleared, complete }) => {
		const first = cleared.slice(0, 6).filter((other) => other !== failure).slice(0, CLEARED_CONFLICTS_NAMED).map(({ members }) => members.map(({ statement }) => statement));
		return {
			adds,
			clears: {
				count: cleared.length - 1,
				first
			},
			complete
		};
	};
	const repairs = diagnosis.repairs.map((repair, at) => {
		const outcome = changes[at] && outcomes.get(changes[at]);
		return {
			...repair,
			effects: outcome ? effectsOf(outcome) : UNKNOWN_EFFECTS
		};
	});
	return conflictOf({
		...diagnosis,
		repairs
	});
}
// src/analysis/avoided.ts
const MOST_PAIRS = 2e3;
const MOST_FOUND = 20;
function avoidedClashesIn(spec, conflicts, checkpoint) {
	const testedBy = ({ condition }) => [...namesIn(condition)].filter((of) => isOutput(of) && !of.partOf);
	const followers = spec.requirements.filter((rule) => testedBy(rule).length > 0);
	if (followers.length === 0) return [];
	const setters = new Map();
	for (const rule of spec.requirements) for (const of of subjectsOf(rule.response)) append(setters, of, rule);
	const settersOf = (names) => [...new Set(names.flatMap((of) => setters.get(of) ?? []))];
	const problem = new Problem(spec, checkpoint);
	const found = [];
	let tried = 0;
	for (const rule of followers) {
		const tested = testedBy(rule);
		for (const exception of settersOf(subjectsOf(rule.response))) {
			if (++tried > MOST_PAIRS || found.length >= MOST_FOUND) return found;
			if (testedBy(exception).length > 0 || conflicts.some(({ members }) => members.includes(rule) && members.includes(exception))) continue;
			const [one, other] = [problem.ruleOf(rule), problem.ruleOf(exception)];
			const both = and([one.condition, other.condition]);
			if (problem.possibilityFor([one, other])(and([
				both,
				one.response,
				other.response
			]))) continue;
			const deciders = settersOf(tested).flatMap((it) => it === rule ? [] : problem.ruleOf(it));
			if (!problem.possibilityFor([
				one,
				other,
				...deciders
			])(and([both, ...deciders.map(({ kept }) => kept)]))) continue;
			const conflict = conflictIfItHappens(spec, [rule, exception], tested, checkpoint);
			if (conflict) found.push({
				kind: "exception",
				place: conflict.place,
				rule,
				exception,
				reason: "avoided",
				conflict
			});
		}
	}
	return found;
}
function conflictIfItHappens(spec, pair, tested, checkpoint) {
	const declarations = spec.declarations.map((of) => tested.includes(of) ? {
		...of,
		role: "state",
		default: void 0
	} : of);
	const rename = (of) => declarations[of.index] ?? of;
	const standIns = spec.requirements.filter((rule) => pair.includes(rule)).map((rule) => [{
		...rule,
		condition: withNames(rule.condition, rename),
		response: withNames(rule.response, rename)
	}, rule]);
	const conflict = conflictsAs({
		...spec,
		declarations
	}, new Map(standIns), checkpoint).find(({ members }) => members.length === 2);
	return conflict && {
		...conflict,
		repairs: conflict.repairs.filter(({ kind }) => kind === "override")
	};
}
// src/analysis/scenario-space.ts
const MOST_VALUES = 2e5;
function canBeWhole(scenarios, names) {
	return scenarios * names <= MOST_VALUES;
}
// src/analysis/evidence/guarantees.ts
var Prover = class {
	#problem;
	#rules;
	#conflicts;
	#choosy;
	#accepted;
	constructor(spec, conflicts, checkpoint) {
		const problem = new Problem(spec, checkpoint);
		const world = spec.assumptions.map((assumption) => problem.ruleOf(assumption).kept);
		this.#problem = problem;
		this.#rules = spec.requirements.map((requirement) => problem.ruleOf(requirement));
		this.#conflicts = conflicts;
		this.#choosy = new Solver(checkpoint, world);
		this.#accepted = new Solver(checkpoint, [...world, ...this.#rules.map(({ kept }) => kept)]);
	}
	judge(guarantee) {
		const rule = this.#problem.ruleOf(guarantee);
		const about = {
			kind: "guarantee",
			place: guarantee.place,
			guarantee
		};
		const counterexample = this.#problem.least(this.#accepted, this.#namesToShow(rule), rule.broken);
		if (counterexample) return {
			...about,
			status: "open",
			counterexample
		};
		const arises = this.#accepted.allows(rule.condition);
		const ruledOut = arises ? rule.broken : rule.condition;
		const by = arises ? this.#soundProof(rule, this.#rules, new Set()) : void 0;
		if (by) return {
			...about,
			status: "proven",
			by: by.map(({ statement }) => statement)
		};
		const proof = this.#proof(ruledOut, this.#rules) ?? [];
		return {
			...about,
			status: "vacuous",
			conflict: this.#conflictIn(proof, rule, ruledOut)
		};
	}
	#namesToShow({ names }) {
		const { declarations, guarantees } = this.#problem.spec;
		return canBeWhole(guarantees.length, declarations.length) ? declarations : names;
	}
	#proof(formula, rules) {
		const solver = this.#choosy;
		return solver.scoped(() => {
			solver.assume(solver.literalFor(formula));
			return minimalCore(solver, rules, ({ kept }) => solver.literalFor(kept));
		});
	}
	#soundProof(guarantee, rules, settled) {
		this.#problem.checkpoint();
		const proof = this.#proof(guarantee.broken, rules);
		const conflict = proof && this.#conflictIn(proof, guarantee, guarantee.broken);
		if (!conflict) return proof;
		for (const member of conflict.members.filter((it) => !settled.has(it))) {
			const others = rules.filter(({ statement }) => statement !== member);
			const sound = this.#soundProof(guarantee, others, new Set(settled));
			if (sound) return sound;
			settled.add(member);
		}
	}
	#conflictIn(proof, guarantee, ruledOut) {
		const problem = this.#problem;
		const ruleOf = new Map(proof.map((rule) => [rule.statement, rule]));
		return this.#conflicts.find(({ members }) => {
			if (!members.every((member) => ruleOf.has(member))) return false;
			const rules = members.flatMap((member) => ruleOf.get(member) ?? []);
			const fails = not(project(problem, and(rules.map(({ kept }) => kept))));
			return problem.solverFor([...rules, guarantee]).allows(and([fails, ruledOut]));
		});
	}
};
// src/analysis/stories/search.ts
function shortestPath(modes, legs) {
	const goal = legs.at(-1)?.closing;
	if (goal?.sourceWhere(TRUE) === void 0) return void 0;
	const first = legs.length === 1 ? goal.sourceWhere(startFormula(modes)) : void 0;
	if (first !== void 0) return { state: first };
	for (const layer of layersOf(modes, legs)) {
		const outOf = goal.outOf(layer.map(({ state }) => state));
		const found = layer.find(({ state }) => outOf.get(state)?.length);
		if (found) return found;
	}
}
function pathsToTraps(modes, leg, onward) {
	const reached = [...layersOf(modes, [leg])].flat();
	const states = reached.map(({ state }) => state);
	const closing = leg.closing.outOf(states);
	const hopeful = new Set(states.filter((state) => closing.get(state)?.length));
	const others = states.filter((state) => !hopeful.has(state));
	const [outOf, sources] = [onward.outOf(others), new Map()];
	for (const state of others) for (const it of outOf.get(state) ?? []) append(sources, it, state);
	for (const state of hopeful) for (const source of sources.get(state) ?? []) hopeful.add(source);
	return reached.filter(({ state }) => !hopeful.has(state));
}
function* layersOf(modes, legs) {
	const starts = statesOf(modes, ({ of }) => of.lifeCycle?.starts);
	const fronts = legs.map((leg, at) => ({
		...leg,
		seen: new Set(at === 0 ? starts : []),
		layer: at === 0 ? starts.map((state) => ({ state })) : []
	}));
	while (fronts.some(({ layer }) => layer.length > 0)) {
		yield fronts.at(-1)?.layer ?? [];
		const layers = fronts.map(({ repeated, seen, layer }, at) => {
			const next = [];
			const follow = (sources, by) => {
				const outOf = by.outOf(sources.map(({ state }) => state));
				for (const from of sources) for (const state of outOf.get(from.state) ?? []) {
					if (seen.has(state)) continue;
					if (seen.add(state).size > 5e5) throw new TooManyStates();
					next.push({
						state,
						last: {
							from,
							by
						}
					});
				}
			};
			const earlier = fronts[at - 1];
			if (earlier) follow(earlier.layer, earlier.closing);
			follow(layer, repeated);
			return next;
		});
		fronts.forEach((front, at) => front.layer = layers[at] ?? []);
	}
}
function startFormula(modes) {
	return and(modes.flatMap(({ of, now }) => of.lifeCycle?.starts === void 0 ? [] : equals(now, of.lifeCycle.starts)));
}
function stationsOf(path) {
	const stations = [{ state: path.state }];
	for (let { last } = path; last; {last} = last.from) stations.push({
		state: last.from.state,
		by: last.by
	});
	return stations.reverse();
}
// src/analysis/stories/steps.ts
var Steps = class {
	modes;
	checkpoint;
	#laws;
	#lessons = [];
	#definitions = [];
	#tied = [];
	#partsOn = new Map();
	#lawsOfLoose = new Map();
	#sharedLaws;
	#modeOf = new Map();
	#events;
	#lawsAtEvents = new Map();
	#ways = new Map();
	#teller;
	constructor(problem, { modes, defaults, parts, assumptions, impasses }, restraint) {
		this.modes = modes;
		this.checkpoint = problem.checkpoint;
		for (const part of parts) for (const output of part.touches) append(this.#partsOn, output, part);
		for (const mode of modes) this.#modeOf.set(mode.now, mode).set(mode.next, mode).set(mode.moved, mode);
		const resting = [];
		for (const { now, next, moved } of modes) {
			const isAtRest = atMost(moved, 0);
			resting.push({
				output: next,
				rest: now,
				isAtRest
			});
			for (let value = 0; value <= now.max; value++) {
				const [elsewhere, stays] = [not(equals(now, value)), equals(next, value)];
				this.#definitions.push(or([
					elsewhere,
					not(isAtRest),
					stays
				]), or([
					elsewhere,
					isAtRest,
					not(stays)
				]));
			}
		}
		for (const { of, value } of restraint === "defaults" ? defaults : []) {
			const output = problem.variableOf(of);
			resting.push({
				output,
				rest: value,
				isAtRest: equals(output, value)
			});
		}
		const rests = new Set(resting.map(({ output }) => output));
		const isTied = ({ touches }) => touches.filter((it) => rests.has(it)).length > 1;
		const shared = new Set(parts);
		const asked = resting.flatMap((it) => {
			const [mode, own] = [this.#modeOf.get(it.output), this.#partsAbout([it])];
			if (!mode || own.some(isTied)) {
				this.#tied.push(it);
				return this.#askedFor([it]);
			}
			for (const part of own) shared.delete(part);
			this.#lawsOfLoose.set(mode, and([this.#askedFor([it]), ...own.map(({ kept }) => kept)]));
			return [];
		});
		const restrictions = [...assumptions, ...impasses.map(({ fails }) => not(fails))];
		this.#sharedLaws = and([
			...asked,
			...Array.from(shared, ({ kept }) => kept),
			...restrictions
		]);
		this.#laws = [this.#sharedLaws, ...this.#lawsOfLoose.values()];
		const named = variablesIn(and(this.#laws));
		this.#events = problem.spec.declarations.filter(({ role }) => role === "event").map(problem.variableOf).filter((it) => named.has(it));
	}
	solverFor(given) {
		return new Solver(this.checkpoint, [
			given,
			...this.#definitions,
			...this.#laws,
			...this.#lessons
		]);
	}
	choicesAt(model, given) {
		const [named, atEvents] = [variablesIn(given), this.#atEvents(model)];
		const loose = this.modes.filter((it) => this.#lawsOfLoose.has(it) && !named.has(it.next));
		const tied = this.modes.filter((it) => !loose.includes(it));
		const laws = [
			given,
			...this.#lessons,
			...[this.#sharedLaws, ...tied.flatMap((it) => this.#lawsOfLoose.get(it) ?? [])].map(atEvents)
		];
		const waysOf = (mode) => {
			const { moved } = mode;
			const own = this.#fixed(atEvents(this.#lawsOfLoose.get(mode) ?? TRUE), model, new Set([mode.next, moved]));
			return remembered(this.#ways, `${mode.now.key} ${keyOf$1(own)}`, () => Array.from({ length: mode.next.max + 2 }, (_, at) => this.#wayOf([mode], own, (it) => it === moved ? Number(at > 0) : at - 1)).filter(({ guard }) => guard !== FALSE));
		};
		return [[this.#wayOf(tied, and(laws), model)], ...loose.map(waysOf)];
	}
	classOf(model, given) {
		const bounds = this.#events.map((it) => equals(it, model(it)));
		const note = (formula) => {
			if (formula.kind !== "bound") formula.operands.forEach(note);
			else if (formula.of.kind !== "variable" || !this.#modeOf.has(formula.of)) bounds.push(isTrueIn(model, formula) ? formula : not(formula));
		};
		for (const law of [
			given,
			...this.#lessons,
			...this.#laws
		].map(this.#atEvents(model))) note(law);
		return and(bounds);
	}
	#atEvents(model) {
		const values = new Map(this.#events.map((it) => [it, model(it)]));
		const known = remembered(this.#lawsAtEvents, [...values.values()].join(""), () => new Map());
		return (law) => remembered(known, law, () => mapBounds(law, (it) => values.has(it.of) ? isTrueIn(model, it) ? TRUE : FALSE : it));
	}
	#wayOf(modes, laws, model) {
		const moves = modes.filter((it) => model(it.moved) === 1).map((mode) => ({
			mode,
			to: model(mode.next)
		}));
		const whichMove = modes.map(({ moved }) => equals(moved, model(moved)));
		return {
			guard: and([this.#fixed(laws, model), ...moves.map(({ mode, to }) => not(equals(mode.now, to)))]),
			effect: and([...whichMove, ...moves.map(({ mode, to }) => equals(mode.next, to))]),
			moves
		};
	}
	settle(solver, model, guard) {
		const lesson = this.#lessons.find((it) => !isTrueIn(model, it)) ?? this.#newLesson(model, guard);
		if (lesson) solver.add(lesson);
		return lesson === void 0;
	}
	#newLesson(model, guard) {
		const left = this.#tied.filter(({ isAtRest }) => !isTrueIn(model, isAtRest));
		const outputs = new Set(left.map(({ output }) => output));
		const parts = this.#partsAbout(left);
		if (!parts.some(({ touches }) => touches.filter((it) => outputs.has(it)).length > 1)) return void 0;
		const undoing = new Solver(this.checkpoint, [
			guard,
			...this.#definitions,
			...parts.map(({ kept }) => this.#fixed(kept, model, outputs)),
			...left.map(({ output, isAtRest }) => or([isAtRest, equals(output, model(output))])),
			or(left.map(({ isAtRest }) => isAtRest))
		]);
		if (!undoing.solve()) return void 0;
		const lesson = this.#askedFor(left.filter(({ isAtRest }) => isTrueIn(undoing.model, isAtRest)));
		this.#lessons.push(lesson);
		return lesson;
	}
	least(variables, given) {
		const solver = this.#teller ??= this.solverFor(TRUE);
		const all = [...variables, ...this.modes.map(({ moved }) => moved)];
		const literals = operandsOf("and", given).map((it) => solver.literalFor(it));
		const search = () => {
			for (const literal of literals) solver.assume(literal);
			return leastValues(solver, all);
		};
		for (let values; values = solver.scoped(search);) {
			const found = new Map(values.map((value, at) => [all[at], value]));
			const model = (it) => found.get(it) ?? it.min;
			if (this.settle(solver, model, and(this.modes.map(({ now }) => equals(now, model(now)))))) return model;
		}
	}
	#askedFor(resting) {
		const rests = new Map(resting.map(({ output, rest }) => [output, termOf(rest)]));
		const kept = and(this.#partsAbout(resting).map((part) => part.kept));
		const keptAtRest = mapBounds(kept, (bound) => substitute(bound, (it) => rests.get(it)));
		return or([and(resting.map(({ isAtRest }) => isAtRest)), not(keptAtRest)]);
	}
	#partsAbout(resting) {
		return [...new Set(resting.flatMap(({ output }) => this.#partsOn.get(output) ?? []))];
	}
	#fixed(formula, model, open) {
		return mapBounds(formula, (bound) => {
			const { of } = bound;
			if (of.kind === "variable") {
				const mode = this.#modeOf.get(of);
				if (of === mode?.now || open?.has(of)) return bound;
				if (of === mode?.next && model(mode.moved) === 0) return {
					...bound,
					of: mode.now
				};
			} else if (open && termsOf(of).some((term) => term.of.kind === "variable" && open.has(term.of))) return substitute(bound, (it) => open.has(it) ? void 0 : termOf(model(it)));
			return isTrueIn(model, bound) ? TRUE : FALSE;
		});
	}
};
function keyOf$1(formula) {
	if (formula.kind === "bound") return `${formula.of.key}${formula.upper ? "<=" : ">"}${formula.limit}`;
	return `${formula.kind}(${formula.operands.map(keyOf$1).join()})`;
}
function termOf(value) {
	return typeof value === "number" ? {
		terms: [],
		constant: value
	} : {
		terms: [{
			coefficient: 1,
			of: value
		}],
		constant: 0
	};
}
// src/analysis/stories/narrator.ts
var Narrator = class {
	#problem;
	#modes;
	#variables;
	#partsOn = new Map();
	#steps;
	constructor(problem, whole) {
		const { declarations } = problem.spec;
		this.#problem = problem;
		this.#modes = whole.modes;
		this.#variables = [...declarations.filter(isDriver), ...declarations.filter(isOutput)].map(problem.variableOf);
		for (const part of whole.parts) for (const output of part.touches) append(this.#partsOn, output, part);
		this.#steps = {
			asked: lazy(() => new Steps(problem, whole, "defaults")),
			free: lazy(() => new Steps(problem, whole, "modes")),
			unanswered: lazy(() => new Steps(problem, {
				...whole,
				parts: [],
				impasses: []
			}, "modes"))
		};
	}
	tell({ modes }, path, ending, turn) {
		const stations = stationsOf(path);
		const values = new Map(this.#modes.map((mode) => [mode, mode.of.lifeCycle?.starts ?? 0]));
		modes.forEach((mode, at) => values.set(mode, stations[0]?.state.charCodeAt(at) ?? 0));
		const steps = [];
		const take = (given, point, moving, isAnswered = true) => {
			const here = and([given, ...[...values].map(([{ now }, value]) => equals(now, value))]);
			const least = (kind) => this.#steps[kind]().least(this.#variables, here);
			const model = isAnswered ? least("asked") ?? least("free") : least("unanswered");
			if (!model) throw new Error("a step that was found in a slice is no step of the whole spec");
			const unknown = steps.length > 0 ? [] : modes.filter(({ of }) => of.lifeCycle?.starts === void 0);
			const step = this.#stepOf(model, point, moving, unknown);
			steps.push(isAnswered ? step : {
				...step,
				scenario: step.scenario.filter(({ of }) => isDriver(of))
			});
			for (const mode of this.#modes) values.set(mode, model(mode.next));
		};
		stations.forEach(({ by }, at) => {
			const after = stations[at + 1]?.state;
			if (by && after !== void 0) take(and([by.given, stateFormula(modes, after, "next")]), by === turn ? by.given : TRUE, modes);
		});
		if (ending.kind === "trap") return {
			steps,
			trap: modes.map(({ of }, at) => ({
				of,
				value: path.state.charCodeAt(at)
			}))
		};
		take(ending.given, ending.point, [], ending.kind === "step");
		return { steps };
	}
	#stepOf(model, point, moving, unknown) {
		const problem = this.#problem;
		const reasonsOf = (formula) => variablesIn(and(reasonsFor(model, formula, () => 1)));
		const named = new Set([...reasonsOf(point), ...unknown.map(({ now }) => now)]);
		const matter = new Set();
		const askers = new Map();
		const trace = (variable) => {
			const of = problem.declarationOf(variable);
			if (matter.has(of)) return;
			matter.add(of);
			if (isDriver(of)) return;
			const parts = this.#partsAsking(variable, model);
			for (const { excuse, demand } of parts) for (const cause of reasonsOf(and([not(excuse), demand]))) trace(cause);
			if (!isClock(of)) askers.set(of, [...new Set(parts.map(({ rule }) => rule))]);
		};
		for (const variable of [...named, ...moving.filter((it) => model(it.moved) === 1).map(({ next }) => next)]) trace(variable);
		const scenario = problem.bindingsIn(model, problem.spec.declarations);
		const told = scenario.filter(({ of }) => matter.has(of));
		const timesOf = (owner) => told.filter(({ of }) => isClock(of) && isOutput(of) === isOutput(owner) && of.partOf?.name === declaredNameOf(owner));
		const goesUnsaid = ({ of, value }) => !named.has(problem.variableOf(of)) && (of.lifeCycle ? timesOf(of).length === 0 : of.role === "event" && value === 0);
		const responses = [...askers].map(([of, by]) => {
			return {
				bindings: [{
					of,
					value: model(problem.variableOf(of))
				}, ...timesOf(of)],
				by
			};
		});
		return {
			scenario,
			facts: told.filter((it) => isDriver(it.of) && !goesUnsaid(it)),
			responses
		};
	}
	#partsAsking(output, model) {
		const mode = this.#modes.find((it) => it.next === output && model(it.moved) === 1);
		const others = mode ? [model(mode.now)] : [output.min, output.max];
		const isBrokenBy = (kept, value) => !isTrueIn((it) => it === output ? value : model(it), kept);
		const { variableOf } = this.#problem;
		return (this.#partsOn.get(output) ?? []).filter(({ kept, rule }) => others.some((value) => isBrokenBy(kept, value)) && (mode !== void 0 || [...namesIn(rule.response)].some((of) => variableOf(of) === output)));
	}
};
// src/analysis/stories/slice.ts
var Slicer = class {
	whole;
	#problem;
	#modeOf = new Map();
	#partsOn = new Map();
	#restrictions;
	#restrictionsOn = new Map();
	#pressing;
	#exclusions;
	#slices = new Map();
	constructor(problem, conflicts) {
		const { declarations, requirements, assumptions } = problem.spec;
		this.#problem = problem;
		const modes = declarations.flatMap((of) => {
			const next = of.lifeCycle && declarations[of.index + 1];
			const moved = variable(declarations.length + of.index, 0, 1);
			return next ? [{
				of,
				now: problem.variableOf(of),
				next: problem.variableOf(next),
				moved
			}] : [];
		});
		for (const mode of modes) this.#modeOf.set(mode.now, mode).set(mode.next, mode);
		const parts = requirements.flatMap((rule) => problem.ruleOf(rule).parts.map((part) => ({
			...part,
			rule,
			kept: or([part.excuse, part.demand])
		})));
		for (const part of parts) for (const output of part.touches) append(this.#partsOn, output, part);
		const keptOf = (statement) => problem.ruleOf(statement).kept;
		const impasses = conflicts.map((conflict) => ({
			conflict,
			fails: not(project(problem, and(conflict.members.map(keptOf))))
		}));
		this.#exclusions = assumptions.filter(({ isExclusion }) => isExclusion);
		this.#restrictions = [...assumptions.filter(({ isExclusion }) => !isExclusion).map((it) => ({ allows: keptOf(it) })), ...impasses.map((impasse) => ({
			allows: not(impasse.fails),
			impasse
		}))];
		for (const it of this.#restrictions) for (const driver of variablesIn(it.allows)) if (!this.#modeOf.has(driver)) append(this.#restrictionsOn, driver, it);
		this.#pressing = this.#restrictions.filter(({ allows }) => !this.#allowsRest(allows));
		const defaults = declarations.flatMap((of) => of.default === void 0 ? [] : {
			of,
			value: of.default
		});
		this.whole = {
			modes,
			defaults,
			parts,
			assumptions: assumptions.map(keptOf),
			impasses
		};
	}
	sliceFor(formulas) {
		const reached = variablesIn(and(this.#pressing.map(({ allows }) => allows)));
		for (const formula of formulas) variablesIn(formula, reached);
		const taken = new Set(this.#pressing);
		for (const variable of reached) {
			const mode = this.#modeOf.get(variable);
			if (mode) taken.add(mode);
			if (mode) reached.add(mode.now).add(mode.next);
			for (const it of [...this.#partsOn.get(variable) ?? [], ...this.#restrictionsOn.get(variable) ?? []]) {
				if (!taken.has(it)) variablesIn("kept" in it ? it.kept : it.allows, reached);
				taken.add(it);
			}
		}
		const key = Array.from(reached, (it) => it.key).sort((a, b) => a - b);
		return remembered(this.#slices, key.join(), () => {
			const restrictions = this.#restrictions.filter((it) => taken.has(it));
			const { variableOf } = this.#problem;
			const apart = this.#exclusions.map((it) => eventsApart(namesOf$1([it]).filter((of) => reached.has(variableOf(of)))));
			return {
				modes: this.whole.modes.filter((it) => taken.has(it)),
				defaults: this.whole.defaults.filter(({ of }) => reached.has(variableOf(of))),
				parts: this.whole.parts.filter((it) => taken.has(it)),
				assumptions: [...apart.map((it) => this.#problem.formulaOf(it)), ...restrictions.flatMap(({ allows, impasse }) => impasse ? [] : allows)],
				impasses: restrictions.flatMap(({ impasse }) => impasse ?? [])
			};
		});
	}
	#allowsRest(formula) {
		const atRest = mapBounds(formula, (bound) => {
			if (bound.of.kind === "variable" && this.#modeOf.has(bound.of)) return bound;
			return isTrueIn(({ min }) => min, bound) ? TRUE : FALSE;
		});
		return atRest === TRUE || !new Solver(this.#problem.checkpoint, [not(atRest)]).solve();
	}
};
// src/analysis/stories/transitions.ts
const MOST_CLASSES = 600;
const MOST_FOUND_AHEAD = 2e3;
const MOST_STATES_AHEAD = 5e4;
const BATCH = 4096;
var Transitions = class {
	given;
	#steps;
	#solver;
	#isFollowed;
	#found = [];
	#transitions = new Map();
	#isComplete;
	#outOfAll;
	constructor(steps, given, use) {
		this.given = given;
		this.#steps = steps;
		this.#solver = steps.solverFor(given);
		this.#isFollowed = use === "followed";
	}
	sourceWhere(formula) {
		const [solver, { modes }] = [this.#steps.solverFor(and([formula, this.given])), this.#steps];
		while (solver.solve()) {
			const state = String.fromCharCode(...modes.map(({ now }) => solver.model(now)));
			if (this.#steps.settle(solver, solver.model, stateFormula(modes, state))) return state;
		}
	}
	outOf(states) {
		if (states.length === 0) return new Map();
		const { modes } = this.#steps;
		this.#isComplete ??= this.#find([], MOST_FOUND_AHEAD);
		if (this.#isComplete && modes.reduce((count, { now }) => count * (now.max + 1), 1) <= MOST_STATES_AHEAD) return this.#outOfAll ??= this.#workOut(statesOf(modes, () => void 0));
		for (const state of this.#isComplete ? [] : states) this.#find(operandsOf("and", stateFormula(modes, state)));
		return this.#workOut(states);
	}
	#find(bounds, most = 1e400) {
		const [solver, steps] = [this.#solver, this.#steps];
		const literals = bounds.map((bound) => solver.literalFor(bound));
		while (solver.solve(...literals)) {
			if (this.#found.length >= most) return false;
			const choices = steps.choicesAt(solver.model, this.given);
			if (!steps.settle(solver, solver.model, choices[0][0].guard)) continue;
			const taken = ({ guard, effect }) => this.#isFollowed ? and([guard, effect]) : guard;
			const covered = and(choices.map((ways) => or(ways.map(taken))));
			this.#found.push(this.#isFollowed ? choices : [[{
				guard: covered,
				effect: TRUE,
				moves: []
			}]]);
			const isProduct = choices.filter((ways) => ways.some(({ moves }) => moves.length > 0)).length > 1;
			const isByClass = this.#isFollowed && isProduct && this.#found.length <= MOST_CLASSES;
			solver.add(not(isByClass ? and([steps.classOf(solver.model, this.given), choices[0][0].effect]) : covered));
		}
		return true;
	}
	#workOut(states) {
		const outOf = new Map(states.map((state) => [state, []]));
		const strings = new Map(states.map((state) => [state, state]));
		for (let start = 0; start < states.length; start += BATCH) {
			const batch = new StateBatch(this.#steps.modes, states.slice(start, start + BATCH));
			const [open, taken] = [new Map(), new Map()];
			const choose = (choices, at, among, sofar) => {
				if (at === choices.length) taken.set(sofar, among | (taken.get(sofar) ?? 0n));
				for (const way of choices[at] ?? []) {
					const bits = among & remembered(open, way, () => batch.where(way.guard));
					if (bits !== 0n) choose(choices, at + 1, bits, this.#extended(sofar, way));
				}
			};
			for (const choices of this.#found) {
				this.#steps.checkpoint();
				choose(choices, 0, batch.all, this.#transitionOf([]));
			}
			const lists = batch.states.map((state) => outOf.get(state));
			for (const [transition, bits] of [...taken].sort(([a], [b]) => a.changes.length - b.changes.length)) for (const at of batch.positionsIn(bits)) {
				const after = stateAfter(batch.states[at] ?? "", transition);
				lists[at]?.push(strings.get(after) ?? after);
			}
		}
		return outOf;
	}
	#extended(transition, way) {
		if (way.moves.length === 0) return transition;
		return remembered(transition.extended, way, () => {
			const more = way.moves.map(({ mode, to }) => [this.#steps.modes.indexOf(mode), String.fromCharCode(to)]);
			return this.#transitionOf([...transition.changes, ...more]);
		});
	}
	#transitionOf(changes) {
		return remembered(this.#transitions, changes.join(), () => {
			this.#steps.checkpoint();
			return {
				changes,
				extended: new Map()
			};
		});
	}
};
function stateAfter(state, { changes }) {
	let after = state;
	for (const [at, value] of changes) after = after.slice(0, at) + value + after.slice(at + 1);
	return after;
}
// src/analysis/stories/stories.ts
function namesAMode(statements) {
	return namesOf$1(statements).some((of) => of.lifeCycle !== void 0 || of.partOf?.aspect === "next");
}
function isAboutStories(guarantee) {
	return guarantee.form !== void 0 || namesAMode([guarantee]);
}
var Stories = class {
	#problem;
	#slicer;
	#narrator;
	#steps = {
		modes: new Map(),
		defaults: new Map()
	};
	#anySteps = new Map();
	constructor(spec, conflicts, checkpoint) {
		this.#problem = new Problem(spec, checkpoint);
		this.#slicer = new Slicer(this.#problem, conflicts);
		this.#narrator = new Narrator(this.#problem, this.#slicer.whole);
	}
	judge(guarantee, inOneStep) {
		return unlessTooLarge(() => this.#judgementOf(guarantee, inOneStep));
	}
	withStory(conflict) {
		const impasse = this.#slicer.whole.impasses.find((it) => it.conflict === conflict);
		return (impasse && unlessTooLarge(() => this.#approached(impasse))) ?? conflict;
	}
	#judgementOf(guarantee, inOneStep) {
		const about = {
			kind: "guarantee",
			place: guarantee.place,
			guarantee
		};
		const { condition, response } = this.#problem.ruleOf(guarantee);
		const slice = this.#slicer.sliceFor([condition, response]);
		const isProven = inOneStep?.status === "proven";
		const story = isProven ? void 0 : this.#breachOf(guarantee, slice)?.();
		if (story) return {
			...about,
			status: "open",
			story,
			counterexample: story.trap ?? story.steps.at(-1)?.scenario ?? []
		};
		const breaksPast = (impasses) => this.#breachOf(guarantee, this.#goingOnPast(impasses, slice)) !== void 0;
		if (!isProven && slice.impasses.length > 0 && breaksPast(slice.impasses)) {
			const culprit = slice.impasses.find((_, at) => breaksPast(slice.impasses.slice(0, at + 1)));
			return {
				...about,
				status: "vacuous",
				conflict: culprit?.conflict
			};
		}
		if (!this.#arises(condition, slice)) {
			const culprit = slice.impasses.find((it) => this.#arises(condition, this.#goingOnPast([it], slice)));
			return {
				...about,
				status: "vacuous",
				conflict: culprit?.conflict
			};
		}
		const by = [...new Set(slice.parts.map(({ rule }) => rule))];
		return isProven ? inOneStep : {
			...about,
			status: "proven",
			by,
			isOverStories: true
		};
	}
	#approached({ conflict, fails }) {
		const slice = this.#slicer.sliceFor([fails]);
		const closing = new Transitions(this.#stepsOf(worldOf(slice), "modes"), fails, "final");
		const path = shortestPath(slice.modes, [{
			repeated: this.#transitionsOf(slice, TRUE),
			closing
		}]);
		if (path) return {
			...conflict,
			story: this.#narrator.tell(slice, path, {
				kind: "conflict",
				given: fails,
				point: fails
			})
		};
		const { spec } = this.#problem;
		const isOffered = conflict.repairs.some(({ kind }) => kind === "assume");
		const written = conflict.clashIsWhole && !isOffered ? assumeNever(spec, conflict.clash) : void 0;
		if (!written || conflict.everySituation) return {
			...conflict,
			story: "none"
		};
		const { assumption, edit } = written;
		const effects = {
			adds: [],
			clears: {
				count: 0,
				first: []
			},
			complete: false
		};
		const { id, sentence } = assumption;
		return {
			...conflict,
			story: "none",
			repairs: [...conflict.repairs, {
				kind: "assume",
				path: spec.path,
				edit,
				effects,
				id,
				sentence
			}]
		};
	}
	#breachOf(guarantee, slice) {
		const { condition, response, broken } = this.#problem.ruleOf(guarantee);
		const { form } = guarantee;
		const last = (during, given) => ({
			repeated: this.#transitionsOf(slice, during),
			closing: new Transitions(this.#stepsOf(slice, "modes"), given, "final")
		});
		const breachBy = (legs, given, point) => {
			const path = shortestPath(slice.modes, legs);
			return path && (() => this.#narrator.tell(slice, path, {
				kind: "step",
				given,
				point
			}, legs.at(-2)?.closing));
		};
		switch (form) {
			case void 0: return breachBy([last(TRUE, broken)], broken, broken);
			case "before": return breachBy([last(not(response), broken)], broken, condition);
			case "after": {
				const opening = {
					repeated: this.#transitionsOf(slice, TRUE),
					closing: this.#transitionsOf(slice, condition)
				};
				const [until = FALSE, allowed = TRUE] = ("operands" in guarantee.response ? guarantee.response.operands : []).map((half) => this.#problem.formulaOf(half));
				return breachBy([opening, last(not(until), not(response))], not(response), not(allowed));
			}
			case "possible": {
				const path = this.#pathToTrap(response, slice);
				return path && (() => this.#narrator.tell(slice, path, { kind: "trap" }));
			}
		}
	}
	#pathToTrap(goal, slice) {
		const closing = new Transitions(this.#stepsOf(slice, "defaults"), goal, "final");
		const leg = {
			repeated: this.#transitionsOf(slice, TRUE),
			closing
		};
		const world = this.#stepsOf(worldOf(slice), "modes").solverFor(TRUE);
		return pathsToTraps(slice.modes, leg, this.#transitionsOf(slice, TRUE, "defaults")).find(({ state }) => world.allows(stateFormula(slice.modes, state)));
	}
	#arises(condition, slice) {
		const closing = new Transitions(this.#stepsOf(slice, "modes"), condition, "final");
		const legs = [{
			repeated: this.#transitionsOf(slice, TRUE),
			closing
		}];
		return unlessTooLarge(() => shortestPath(slice.modes, legs) !== void 0) ?? true;
	}
	#goingOnPast(impasses, slice) {
		const { declarations, requirements } = this.#problem.spec;
		const parts = slice.parts.map((part) => {
			const failures = impasses.filter(({ conflict }) => conflict.members.includes(part.rule)).map(({ fails }) => fails);
			const givesWay = atLeast(variable(2 * declarations.length + requirements.indexOf(part.rule), 0, 1), 1);
			return {
				...part,
				kept: or([part.kept, and([givesWay, or(failures)])])
			};
		});
		return {
			...slice,
			parts,
			impasses: slice.impasses.filter((it) => !impasses.includes(it))
		};
	}
	#stepsOf(slice, restraint) {
		return remembered(this.#steps[restraint], slice, () => new Steps(this.#problem, slice, restraint));
	}
	#transitionsOf(slice, given, restraint = "modes") {
		const steps = this.#stepsOf(slice, restraint);
		const make = () => new Transitions(steps, given, "followed");
		return given === TRUE ? remembered(this.#anySteps, steps, make) : make();
	}
};
function worldOf(slice) {
	return {
		...slice,
		parts: [],
		impasses: []
	};
}
// src/analysis/study.ts
function studyOf(spec, files, checkpoint, isJudged = standsIn(files)) {
	const results = spec.inferred ? analyseMixed(spec, checkpoint) : {
		...analyse(spec, checkpoint),
		exceptions: [],
		questions: []
	};
	let { conflicts, exceptions, stopped } = results;
	let evidence = [];
	const guarantees = [];
	let lifeCycles = [];
	try {
		evidence = files.flatMap((file) => auditOf(spec, file, checkpoint));
		if (!stopped) {
			const exact = declaredPartOf(spec);
			const certain = conflicts.filter(({ members }) => members.every(isAllDeclared));
			const prover = lazy(() => new Prover(exact, certain, checkpoint));
			const stories = lazy(() => new Stories(exact, certain, checkpoint));
			for (const guarantee of spec.guarantees.filter(isJudged)) {
				const inOneStep = guarantee.form ? void 0 : prover().judge(guarantee);
				const judgement = isAboutStories(guarantee) ? stories().judge(guarantee, inOneStep) : inOneStep;
				if (judgement) guarantees.push(judgement);
				else stopped = "state-limit";
			}
			exceptions = [...exceptions, ...avoidedClashesIn(exact, certain, checkpoint)];
			lifeCycles = lifeCyclesOf(spec, conflicts, checkpoint);
			conflicts = conflicts.map((it) => namesAMode(it.members) ? stories().withStory(it) : it);
		}
	} catch (error) {
		if (!(error instanceof OutOfTime)) throw error;
		stopped ??= "time-limit";
	}
	return {
		...results,
		spec,
		files,
		conflicts,
		exceptions,
		evidence,
		guarantees,
		lifeCycles,
		stopped
	};
}
function analyseMixed(spec, checkpoint) {
	const exact = analyse(declaredPartOf(spec), checkpoint);
	const inferred = analyseInferred(spec, checkpoint);
	const conflicts = [...exact.conflicts.map(withoutSideEffects), ...inferred.conflicts];
	const all = withFindingsInWords(spec, {
		...inferred,
		conflicts,
		stopped: exact.stopped ?? inferred.stopped
	}, checkpoint);
	return {
		...all,
		conflicts: inReportOrder(all.conflicts, spec.requirements),
		gaps: [],
		unused: [],
		needless: [],
		open: []
	};
}
function withoutSideEffects(conflict) {
	const repairs = conflict.repairs.map((repair) => ({
		...repair,
		effects: {
			...repair.effects,
			adds: repair.effects.adds.filter(({ kind }) => kind === "conflict")
		}
	}));
	return {
		...conflict,
		repairs
	};
}
function declaredPartOf(spec) {
	if (!spec.inferred) return spec;
	return {
		...spec,
		declarations: spec.declarations.filter((of) => !isInferred(of)),
		requirements: spec.requirements.filter(isAllDeclared)
	};
}
function standsIn(files) {
	return ({ place }) => files.some(({ path }) => path === place.path);
}
// node_modules/mdast-util-gfm-table/lib/index.js
function gfmTableFromMarkdown() {
	return {
		enter: {
			table: enterTable,
			tableData: enterCell,
			tableHeader: enterCell,
			tableRow: enterRow
		},
		exit: {
			codeText: exitCodeText,
			table: exitTable,
			tableData: exit$1,
			tableHeader: exit$1,
			tableRow: exit$1
		}
	};
}
function enterTable(token) {
	const align = token._align;
	this.enter({
		type: "table",
		align: align.map(function(d) {
			return d === "none" ? null : d;
		}),
		children: [],
		position: void 0
	}, token);
	this.data.inTable = true;
}
function exitTable(token) {
	this.exit(token);
	this.data.inTable = void 0;
}
function enterRow(token) {
	this.enter({
		type: "tableRow",
		children: [],
		position: void 0
	}, token);
}
function exit$1(token) {
	this.exit(token);
}
function enterCell(token) {
	this.enter({
		type: "tableCell",
		children: [],
		position: void 0
	}, token);
}
function exitCodeText(token) {
	let value = this.resume();
	if (this.data.inTable) value = value.replace(/\\([\\|])/g, replace);
	const node = this.stack[this.stack.length - 1];
	node.type;
	node.value = value;
	this.exit(token);
}
function replace($0, $1) {
	return $1 === "|" ? $1 : $0;
}
// node_modules/micromark-factory-space/index.js
function factorySpace(effects, ok, type, max) {
	const limit = max ? max - 1 : 1e400;
	let size = 0;
	return start;
	function start(code) {
		if (markdownSpace(code)) {
			effects.enter(type);
			return prefix(code);
		}
		return ok(code);
	}
	function prefix(code) {
		if (markdownSpace(code) && size++ < limit) {
			effects.consume(code);
			return prefix;
		}
		effects.exit(type);
		return ok(code);
	}
}
function factorySpaceMinMax(effects, ok, nok, type, min, max) {
	let size = 0;
	return start;
	function start(code) {
		if (max > 0 && markdownSpace(code)) {
			effects.enter(type);
			return prefix(code);
		}
		return after(code);
	}
	function prefix(code) {
		if (markdownSpace(code) && size < max) {
			effects.consume(code);
			size++;
			return prefix;
		}
		effects.exit(type);
		return after(code);
	}
	function after(code) {
		return size >= min ? ok(code) : nok(code);
	}
}
// node_modules/micromark-extension-gfm-table/lib/edit-map.js
var EditMap$1 = class {
	constructor() {
		this.map = [];
		this.index = new Map();
	}
	add(index, remove, add) {
		addImplementation$1(this, index, remove, add);
	}
	consume(events) {
		this.map.sort(function(a, b) {
			return a[0] - b[0];
		});
		if (this.map.length === 0) return;
		let index = this.map.length;
		const vecs = [];
		while (index > 0) {
			index -= 1;
			vecs.push(events.slice(this.map[index][0] + this.map[index][1]), this.map[index][2]);
			events.length = this.map[index][0];
		}
		vecs.push(events.slice());
		events.length = 0;
		let slice = vecs.pop();
		while (slice) {
			for (const element of slice) events.push(element);
			slice = vecs.pop();
		}
		this.map.length = 0;
		this.index.clear();
	}
};
function addImplementation$1(editMap, at, remove, add) {
	if (remove === 0 && add.length === 0) return;
	const existing = editMap.index.get(at);
	if (existing) {
		existing[1] += remove;
		existing[2].push(...add);
		return;
	}
	const change = [
		at,
		remove,
		add
	];
	editMap.map.push(change);
	editMap.index.set(at, change);
}
// node_modules/micromark-extension-gfm-table/lib/infer.js
function gfmTableAlign(events, index) {
	let inDelimiterRow = false;
	const align = [];
	while (index < events.length) {
		const event = events[index];
		if (inDelimiterRow) {
			if (event[0] === "enter") {
				if (event[1].type === "tableContent") align.push(events[index + 1][1].type === "tableDelimiterMarker" ? "left" : "none");
			} else if (event[1].type === "tableContent") {
				if (events[index - 1][1].type === "tableDelimiterMarker") {
					const alignIndex = align.length - 1;
					align[alignIndex] = align[alignIndex] === "left" ? "center" : "right";
				}
			} else if (event[1].type === "tableDelimiterRow") break;
		} else if (event[0] === "enter" && event[1].type === "tableDelimiterRow") inDelimiterRow = true;
		index += 1;
	}
	return align;
}
// node_modules/micromark-extension-gfm-table/lib/syntax.js
function gfmTable() {
	return { flow: { null: {
		name: "table",
		tokenize: tokenizeTable,
		resolveAll: resolveTable
	} } };
}
function tokenizeTable(effects, ok, nok) {
	const self = this;
	let size = 0;
	let sizeB = 0;
	let seen;
	return start;
	function start(code) {
		let index = self.events.length - 1;
		while (index > -1) {
			const { type } = self.events[index][1];
			if (type === "lineEnding" || type === "linePrefix") index--;
			else break;
		}
		const tail = index > -1 ? self.events[index][1].type : null;
		const next = tail === "tableHead" || tail === "tableRow" ? bodyRowStart : headRowBefore;
		if (next === bodyRowStart && self.parser.lazy[self.now().line]) return nok(code);
		return next(code);
	}
	function headRowBefore(code) {
		effects.enter("tableHead");
		effects.enter("tableRow");
		return headRowStart(code);
	}
	function headRowStart(code) {
		if (code === 124) return headRowBreak(code);
		seen = true;
		sizeB += 1;
		return headRowBreak(code);
	}
	function headRowBreak(code) {
		if (code === null) return nok(code);
		if (markdownLineEnding(code)) {
			if (sizeB > 1) {
				sizeB = 0;
				self.interrupt = true;
				effects.exit("tableRow");
				effects.enter("lineEnding");
				effects.consume(code);
				effects.exit("lineEnding");
				return headDelimiterStart;
			}
			return nok(code);
		}
		if (markdownSpace(code)) return factorySpace(effects, headRowBreak, "whitespace")(code);
		sizeB += 1;
		if (seen) {
			seen = false;
			size += 1;
		}
		if (code === 124) {
			effects.enter("tableCellDivider");
			effects.consume(code);
			effects.exit("tableCellDivider");
			seen = true;
			return headRowBreak;
		}
		effects.enter("data");
		return headRowData(code);
	}
	function headRowData(code) {
		if (code === null || code === 124 || markdownLineEndingOrSpace(code)) {
			effects.exit("data");
			return headRowBreak(code);
		}
		effects.consume(code);
		return code === 92 ? headRowEscape : headRowData;
	}
	function headRowEscape(code) {
		if (code === 92 || code === 124) {
			effects.consume(code);
			return headRowData;
		}
		return headRowData(code);
	}
	function headDelimiterStart(code) {
		self.interrupt = false;
		if (self.parser.lazy[self.now().line]) return nok(code);
		effects.enter("tableDelimiterRow");
		seen = false;
		if (markdownSpace(code)) return factorySpace(effects, headDelimiterBefore, "linePrefix", self.parser.constructs.disable.null.includes("codeIndented") ? void 0 : 4)(code);
		return headDelimiterBefore(code);
	}
	function headDelimiterBefore(code) {
		if (code === 45 || code === 58) return headDelimiterValueBefore(code);
		if (code === 124) {
			seen = true;
			effects.enter("tableCellDivider");
			effects.consume(code);
			effects.exit("tableCellDivider");
			return headDelimiterCellBefore;
		}
		return headDelimiterNok(code);
	}
	function headDelimiterCellBefore(code) {
		if (markdownSpace(code)) return factorySpace(effects, headDelimiterValueBefore, "whitespace")(code);
		return headDelimiterValueBefore(code);
	}
	function headDelimiterValueBefore(code) {
		if (code === 58) {
			sizeB += 1;
			seen = true;
			effects.enter("tableDelimiterMarker");
			effects.consume(code);
			effects.exit("tableDelimiterMarker");
			return headDelimiterLeftAlignmentAfter;
		}
		if (code === 45) {
			sizeB += 1;
			return headDelimiterLeftAlignmentAfter(code);
		}
		if (code === null || markdownLineEnding(code)) return headDelimiterCellAfter(code);
		return headDelimiterNok(code);
	}
	function headDelimiterLeftAlignmentAfter(code) {
		if (code === 45) {
			effects.enter("tableDelimiterFiller");
			return headDelimiterFiller(code);
		}
		return headDelimiterNok(code);
	}
	function headDelimiterFiller(code) {
		if (code === 45) {
			effects.consume(code);
			return headDelimiterFiller;
		}
		if (code === 58) {
			seen = true;
			effects.exit("tableDelimiterFiller");
			effects.enter("tableDelimiterMarker");
			effects.consume(code);
			effects.exit("tableDelimiterMarker");
			return headDelimiterRightAlignmentAfter;
		}
		effects.exit("tableDelimiterFiller");
		return headDelimiterRightAlignmentAfter(code);
	}
	function headDelimiterRightAlignmentAfter(code) {
		if (markdownSpace(code)) return factorySpace(effects, headDelimiterCellAfter, "whitespace")(code);
		return headDelimiterCellAfter(code);
	}
	function headDelimiterCellAfter(code) {
		if (code === 124) return headDelimiterBefore(code);
		if (code === null || markdownLineEnding(code)) {
			if (!seen || size !== sizeB) return headDelimiterNok(code);
			effects.exit("tableDelimiterRow");
			effects.exit("tableHead");
			return ok(code);
		}
		return headDelimiterNok(code);
	}
	function headDelimiterNok(code) {
		return nok(code);
	}
	function bodyRowStart(code) {
		effects.enter("tableRow");
		return bodyRowBreak(code);
	}
	function bodyRowBreak(code) {
		if (code === 124) {
			effects.enter("tableCellDivider");
			effects.consume(code);
			effects.exit("tableCellDivider");
			return bodyRowBreak;
		}
		if (code === null || markdownLineEnding(code)) {
			effects.exit("tableRow");
			return ok(code);
		}
		if (markdownSpace(code)) return factorySpace(effects, bodyRowBreak, "whitespace")(code);
		effects.enter("data");
		return bodyRowData(code);
	}
	function bodyRowData(code) {
		if (code === null || code === 124 || markdownLineEndingOrSpace(code)) {
			effects.exit("data");
			return bodyRowBreak(code);
		}
		effects.consume(code);
		return code === 92 ? bodyRowEscape : bodyRowData;
	}
	function bodyRowEscape(code) {
		if (code === 92 || code === 124) {
			effects.consume(code);
			return bodyRowData;
		}
		return bodyRowData(code);
	}
}
function resolveTable(events, context) {
	let index = -1;
	let inFirstCellAwaitingPipe = true;
	let rowKind = 0;
	let lastCell = [
		0,
		0,
		0,
		0
	];
	let cell = [
		0,
		0,
		0,
		0
	];
	let afterHeadAwaitingFirstBodyRow = false;
	let lastTableEnd = 0;
	let currentTable;
	let currentBody;
	let currentCell;
	const map = new EditMap$1();
	while (++index < events.length) {
		const event = events[index];
		const token = event[1];
		if (event[0] === "enter") {
			if (token.type === "tableHead") {
				afterHeadAwaitingFirstBodyRow = false;
				if (lastTableEnd !== 0) {
					flushTableEnd(map, context, lastTableEnd, currentTable, currentBody);
					currentBody = void 0;
					lastTableEnd = 0;
				}
				currentTable = {
					type: "table",
					start: Object.assign({}, token.start),
					end: Object.assign({}, token.end)
				};
				map.add(index, 0, [[
					"enter",
					currentTable,
					context
				]]);
			} else if (token.type === "tableRow" || token.type === "tableDelimiterRow") {
				inFirstCellAwaitingPipe = true;
				currentCell = void 0;
				lastCell = [
					0,
					0,
					0,
					0
				];
				cell = [
					0,
					index + 1,
					0,
					0
				];
				if (afterHeadAwaitingFirstBodyRow) {
					afterHeadAwaitingFirstBodyRow = false;
					currentBody = {
						type: "tableBody",
						start: Object.assign({}, token.start),
						end: Object.assign({}, token.end)
					};
					map.add(index, 0, [[
						"enter",
						currentBody,
						context
					]]);
				}
				rowKind = token.type === "tableDelimiterRow" ? 2 : currentBody ? 3 : 1;
			} else if (rowKind && (token.type === "data" || token.type === "tableDelimiterMarker" || token.type === "tableDelimiterFiller")) {
				inFirstCellAwaitingPipe = false;
				if (cell[2] === 0) {
					if (lastCell[1] !== 0) {
						cell[0] = cell[1];
						currentCell = flushCell(map, context, lastCell, rowKind, void 0, currentCell);
						lastCell = [
							0,
							0,
							0,
							0
						];
					}
					cell[2] = index;
				}
			} else if (token.type === "tableCellDivider") {
				if (inFirstCellAwaitingPipe) inFirstCellAwaitingPipe = false;
				else {
					if (lastCell[1] !== 0) {
						cell[0] = cell[1];
						currentCell = flushCell(map, context, lastCell, rowKind, void 0, currentCell);
					}
					lastCell = cell;
					cell = [
						lastCell[1],
						index,
						0,
						0
					];
				}
			}
		} else if (token.type === "tableHead") {
			afterHeadAwaitingFirstBodyRow = true;
			lastTableEnd = index;
		} else if (token.type === "tableRow" || token.type === "tableDelimiterRow") {
			lastTableEnd = index;
			if (lastCell[1] !== 0) {
				cell[0] = cell[1];
				currentCell = flushCell(map, context, lastCell, rowKind, index, currentCell);
			} else if (cell[1] !== 0) currentCell = flushCell(map, context, cell, rowKind, index, currentCell);
			rowKind = 0;
		} else if (rowKind && (token.type === "data" || token.type === "tableDelimiterMarker" || token.type === "tableDelimiterFiller")) cell[3] = index;
	}
	if (lastTableEnd !== 0) flushTableEnd(map, context, lastTableEnd, currentTable, currentBody);
	map.consume(context.events);
	index = -1;
	while (++index < context.events.length) {
		const event = context.events[index];
		if (event[0] === "enter" && event[1].type === "table") event[1]._align = gfmTableAlign(context.events, index);
	}
	return events;
}
function flushCell(map, context, range, rowKind, rowEnd, previousCell) {
	const groupName = rowKind === 1 ? "tableHeader" : rowKind === 2 ? "tableDelimiter" : "tableData";
	const valueName = "tableContent";
	if (range[0] !== 0) {
		previousCell.end = Object.assign({}, getPoint(context.events, range[0]));
		map.add(range[0], 0, [[
			"exit",
			previousCell,
			context
		]]);
	}
	const now = getPoint(context.events, range[1]);
	previousCell = {
		type: groupName,
		start: Object.assign({}, now),
		end: Object.assign({}, now)
	};
	map.add(range[1], 0, [[
		"enter",
		previousCell,
		context
	]]);
	if (range[2] !== 0) {
		const relatedStart = getPoint(context.events, range[2]);
		const relatedEnd = getPoint(context.events, range[3]);
		const valueToken = {
			type: valueName,
			start: Object.assign({}, relatedStart),
			end: Object.assign({}, relatedEnd)
		};
		map.add(range[2], 0, [[
			"enter",
			valueToken,
			context
		]]);
		if (rowKind !== 2) {
			const start = context.events[range[2]];
			const end = context.events[range[3]];
			start[1].end = Object.assign({}, end[1].end);
			start[1].type = "chunkText";
			start[1].contentType = "text";
			if (range[3] > range[2] + 1) {
				const a = range[2] + 1;
				const b = range[3] - range[2] - 1;
				map.add(a, b, []);
			}
		}
		map.add(range[3] + 1, 0, [[
			"exit",
			valueToken,
			context
		]]);
	}
	if (rowEnd !== void 0) {
		previousCell.end = Object.assign({}, getPoint(context.events, rowEnd));
		map.add(rowEnd, 0, [[
			"exit",
			previousCell,
			context
		]]);
		previousCell = void 0;
	}
	return previousCell;
}
function flushTableEnd(map, context, index, table, tableBody) {
	const exits = [];
	const related = getPoint(context.events, index);
	if (tableBody) {
		tableBody.end = Object.assign({}, related);
		exits.push([
			"exit",
			tableBody,
			context
		]);
	}
	table.end = Object.assign({}, related);
	exits.push([
		"exit",
		table,
		context
	]);
	map.add(index + 1, 0, exits);
}
function getPoint(events, index) {
	const event = events[index];
	const side = event[0] === "enter" ? "start" : "end";
	return event[1][side];
}
// node_modules/micromark-util-chunked/index.js
function splice(list, start, remove, items) {
	const end = list.length;
	let chunkStart = 0;
	let parameters;
	if (start < 0) start = -start > end ? 0 : end + start;
	else start = start > end ? end : start;
	remove = remove > 0 ? remove : 0;
	if (items.length < 1e4) {
		parameters = Array.from(items);
		parameters.unshift(start, remove);
		list.splice(...parameters);
	} else {
		if (remove) list.splice(start, remove);
		while (chunkStart < items.length) {
			parameters = items.slice(chunkStart, chunkStart + 1e4);
			parameters.unshift(start, 0);
			list.splice(...parameters);
			chunkStart += 1e4;
			start += 1e4;
		}
	}
}
function push(list, items) {
	if (list.length > 0) {
		splice(list, list.length, 0, items);
		return list;
	}
	return items;
}
// node_modules/micromark-util-combine-extensions/index.js
const hasOwnProperty = {}.hasOwnProperty;
function combineExtensions(extensions) {
	const all = {};
	let index = -1;
	while (++index < extensions.length) syntaxExtension(all, extensions[index]);
	return all;
}
function syntaxExtension(all, extension) {
	let hook;
	for (hook in extension) {
		const left = (hasOwnProperty.call(all, hook) ? all[hook] : void 0) || (all[hook] = {});
		const right = extension[hook];
		let code;
		if (right) for (code in right) {
			if (!hasOwnProperty.call(left, code)) left[code] = [];
			const value = right[code];
			constructs(left[code], Array.isArray(value) ? value : value ? [value] : []);
		}
	}
}
function constructs(existing, list) {
	let index = -1;
	const before = [];
	while (++index < list.length) (list[index].add === "after" ? existing : before).push(list[index]);
	splice(existing, 0, 0, before);
}
// node_modules/micromark-util-normalize-identifier/index.js
function normalizeIdentifier(value) {
	return value.replace(/[\t\n\r ]+/g, " ").replace(/^ | $/g, "").toLowerCase().toUpperCase();
}
// node_modules/micromark/lib/initialize/content.js
const content$1 = { tokenize: initializeContent };
function initializeContent(effects) {
	const contentStart = effects.attempt(this.parser.constructs.contentInitial, afterContentStartConstruct, paragraphInitial);
	let previous;
	return contentStart;
	function afterContentStartConstruct(code) {
		if (code === null) {
			effects.consume(code);
			return;
		}
		effects.enter("lineEnding");
		effects.consume(code);
		effects.exit("lineEnding");
		return factorySpace(effects, contentStart, "linePrefix");
	}
	function paragraphInitial(code) {
		effects.enter("paragraph");
		return lineStart(code);
	}
	function lineStart(code) {
		const token = effects.enter("chunkText", {
			contentType: "text",
			previous
		});
		if (previous) previous.next = token;
		previous = token;
		return data(code);
	}
	function data(code) {
		if (code === null) {
			effects.exit("chunkText");
			effects.exit("paragraph");
			effects.consume(code);
			return;
		}
		if (markdownLineEnding(code)) {
			effects.consume(code);
			effects.exit("chunkText");
			return lineStart;
		}
		effects.consume(code);
		return data;
	}
}
// node_modules/micromark-util-edit-map/index.js
var EditMap = class {
	constructor() {
		this.index = new Map();
		this.map = [];
	}
	add(index, remove, add) {
		addImplementation(this, index, remove, add, false);
	}
	addBefore(index, remove, add) {
		addImplementation(this, index, remove, add, true);
	}
	consume(events) {
		this.map.sort(function(a, b) {
			return a[0] - b[0];
		});
		if (this.map.length === 0) return;
		let index = this.map.length;
		const vecs = [];
		while (index > 0) {
			index -= 1;
			vecs.push(events.slice(this.map[index][0] + this.map[index][1]), this.map[index][2]);
			events.length = this.map[index][0];
		}
		vecs.push(events.slice());
		events.length = 0;
		let slice = vecs.pop();
		while (slice) {
			for (const element of slice) events.push(element);
			slice = vecs.pop();
		}
		this.map.length = 0;
		this.index.clear();
	}
};
function addImplementation(editMap, at, remove, add, before) {
	if (remove === 0 && add.length === 0) return;
	const existing = editMap.index.get(at);
	if (existing) {
		existing[1] += remove;
		if (before) {
			add.push(...existing[2]);
			existing[2] = add;
		} else existing[2].push(...add);
		return;
	}
	const change = [
		at,
		remove,
		add
	];
	editMap.map.push(change);
	editMap.index.set(at, change);
}
// node_modules/micromark/lib/initialize/document.js
const document$1 = { tokenize: initializeDocument };
const containerConstruct = { tokenize: tokenizeContainer };
function initializeDocument(effects) {
	const self = this;
	const stack = [];
	let continued = 0;
	let childFlow;
	let childToken;
	let lineStartOffset;
	return start;
	function start(code) {
		if (continued < stack.length) {
			const item = stack[continued];
			self.containerState = item[1];
			return effects.attempt(item[0].continuation, documentContinue, checkNewContainers)(code);
		}
		return checkNewContainers(code);
	}
	function documentContinue(code) {
		continued++;
		if (self.containerState._closeFlow) {
			self.containerState._closeFlow = void 0;
			if (childFlow) closeFlow();
			const indexBeforeExits = self.events.length;
			let indexBeforeFlow = indexBeforeExits;
			let point;
			while (indexBeforeFlow--) if (self.events[indexBeforeFlow][0] === "exit" && self.events[indexBeforeFlow][1].type === "chunkFlow") {
				point = self.events[indexBeforeFlow][1].end;
				break;
			}
			exitContainers(continued);
			let index = indexBeforeExits;
			while (index < self.events.length) {
				self.events[index][1].end = { ...point };
				index++;
			}
			const editMap = new EditMap();
			editMap.add(indexBeforeFlow + 1, 0, self.events.slice(indexBeforeExits));
			editMap.add(indexBeforeExits, index - indexBeforeExits, []);
			editMap.consume(self.events);
			return checkNewContainers(code);
		}
		return start(code);
	}
	function checkNewContainers(code) {
		if (continued === stack.length) {
			if (!childFlow) return documentContinued(code);
			if (childFlow.currentConstruct && childFlow.currentConstruct.concrete) return flowStart(code);
			self.interrupt = Boolean(childFlow.currentConstruct && !childFlow._gfmTableDynamicInterruptHack);
		}
		self.containerState = {};
		return effects.check(containerConstruct, thereIsANewContainer, thereIsNoNewContainer)(code);
	}
	function thereIsANewContainer(code) {
		if (childFlow) closeFlow();
		exitContainers(continued);
		return documentContinued(code);
	}
	function thereIsNoNewContainer(code) {
		self.parser.lazy[self.now().line] = continued !== stack.length;
		lineStartOffset = self.now().offset;
		return flowStart(code);
	}
	function documentContinued(code) {
		self.containerState = {};
		return effects.attempt(containerConstruct, containerContinue, flowStart)(code);
	}
	function containerContinue(code) {
		continued++;
		stack.push([self.currentConstruct, self.containerState]);
		return documentContinued(code);
	}
	function flowStart(code) {
		if (code === null) {
			if (childFlow) closeFlow();
			exitContainers(0);
			effects.consume(code);
			return;
		}
		childFlow = childFlow || self.parser.flow(self.now());
		effects.enter("chunkFlow", {
			_tokenizer: childFlow,
			contentType: "flow",
			previous: childToken
		});
		return flowContinue(code);
	}
	function flowContinue(code) {
		if (code === null) {
			writeToChild(effects.exit("chunkFlow"), true);
			exitContainers(0);
			effects.consume(code);
			return;
		}
		if (markdownLineEnding(code)) {
			effects.consume(code);
			writeToChild(effects.exit("chunkFlow"));
			continued = 0;
			self.interrupt = void 0;
			return start;
		}
		effects.consume(code);
		return flowContinue;
	}
	function writeToChild(token, endOfFile) {
		const stream = self.sliceStream(token);
		if (endOfFile) stream.push(null);
		token.previous = childToken;
		if (childToken) childToken.next = token;
		childToken = token;
		childFlow.defineSkip(token.start);
		childFlow.write(stream);
		if (self.parser.lazy[token.start.line]) {
			let index = childFlow.events.length;
			while (index--) if (childFlow.events[index][1].start.offset < lineStartOffset && (!childFlow.events[index][1].end || childFlow.events[index][1].end.offset > lineStartOffset)) return;
			const indexBeforeExits = self.events.length;
			let indexBeforeFlow = indexBeforeExits;
			let seen;
			let point;
			while (indexBeforeFlow--) if (self.events[indexBeforeFlow][0] === "exit" && self.events[indexBeforeFlow][1].type === "chunkFlow") {
				if (seen) {
					point = self.events[indexBeforeFlow][1].end;
					break;
				}
				seen = true;
			}
			exitContainers(continued);
			index = indexBeforeExits;
			while (index < self.events.length) {
				self.events[index][1].end = { ...point };
				index++;
			}
			const editMap = new EditMap();
			editMap.add(indexBeforeFlow + 1, 0, self.events.slice(indexBeforeExits));
			editMap.add(indexBeforeExits, index - indexBeforeExits, []);
			editMap.consume(self.events);
		}
	}
	function exitContainers(size) {
		let index = stack.length;
		while (index-- > size) {
			const entry = stack[index];
			self.containerState = entry[1];
			entry[0].exit.call(self, effects);
		}
		stack.length = size;
	}
	function closeFlow() {
		childFlow.write([null]);
		childToken = void 0;
		childFlow = void 0;
		self.containerState._closeFlow = void 0;
	}
}
function tokenizeContainer(effects, ok, nok) {
	return factorySpace(effects, effects.attempt(this.parser.constructs.document, ok, nok), "linePrefix", this.parser.constructs.disable.null.includes("codeIndented") ? void 0 : 4);
}
// node_modules/micromark-util-resolve-all/index.js
function resolveAll(constructs, events, context) {
	const called = [];
	let index = -1;
	while (++index < constructs.length) {
		const resolve = constructs[index].resolveAll;
		if (resolve && !called.includes(resolve)) {
			events = resolve(events, context);
			called.push(resolve);
		}
	}
	return events;
}
// node_modules/micromark-core-commonmark/lib/attention.js
const attention = {
	name: "attention",
	resolveAll: resolveAllAttention,
	tokenize: tokenizeAttention
};
function resolveAllAttention(events, context) {
	let index = -1;
	let nextEvents;
	while (++index < events.length) if (events[index][0] === "enter" && events[index][1].type === "attentionSequence" && events[index][1]._close) {
		let open = index;
		while (open--) if (events[open][0] === "exit" && events[open][1].type === "attentionSequence" && events[open][1]._open && context.sliceSerialize(events[open][1]).charCodeAt(0) === context.sliceSerialize(events[index][1]).charCodeAt(0)) {
			if ((events[open][1]._close || events[index][1]._open) && (events[index][1].end.offset - events[index][1].start.offset) % 3 && !((events[open][1].end.offset - events[open][1].start.offset + events[index][1].end.offset - events[index][1].start.offset) % 3)) continue;
			const use = events[open][1].end.offset - events[open][1].start.offset > 1 && events[index][1].end.offset - events[index][1].start.offset > 1 ? 2 : 1;
			const start = { ...events[open][1].end };
			const end = { ...events[index][1].start };
			movePoint(start, -use);
			movePoint(end, use);
			const openingSequence = {
				type: use > 1 ? "strongSequence" : "emphasisSequence",
				start,
				end: { ...events[open][1].end }
			};
			const closingSequence = {
				type: use > 1 ? "strongSequence" : "emphasisSequence",
				start: { ...events[index][1].start },
				end
			};
			const text = {
				type: use > 1 ? "strongText" : "emphasisText",
				start: { ...events[open][1].end },
				end: { ...events[index][1].start }
			};
			const group = {
				type: use > 1 ? "strong" : "emphasis",
				start: { ...openingSequence.start },
				end: { ...closingSequence.end }
			};
			events[open][1].end = { ...openingSequence.start };
			events[index][1].start = { ...closingSequence.end };
			nextEvents = [];
			if (events[open][1].end.offset - events[open][1].start.offset) nextEvents = push(nextEvents, [[
				"enter",
				events[open][1],
				context
			], [
				"exit",
				events[open][1],
				context
			]]);
			nextEvents = push(nextEvents, [
				[
					"enter",
					group,
					context
				],
				[
					"enter",
					openingSequence,
					context
				],
				[
					"exit",
					openingSequence,
					context
				],
				[
					"enter",
					text,
					context
				]
			]);
			nextEvents = push(nextEvents, resolveAll(context.parser.constructs.insideSpan.null, events.slice(open + 1, index), context));
			nextEvents = push(nextEvents, [
				[
					"exit",
					text,
					context
				],
				[
					"enter",
					closingSequence,
					context
				],
				[
					"exit",
					closingSequence,
					context
				],
				[
					"exit",
					group,
					context
				]
			]);
			let offset = 0;
			if (events[index][1].end.offset - events[index][1].start.offset) {
				offset = 2;
				nextEvents = push(nextEvents, [[
					"enter",
					events[index][1],
					context
				], [
					"exit",
					events[index][1],
					context
				]]);
			}
			splice(events, open - 1, index - open + 3, nextEvents);
			index = open + nextEvents.length - offset - 2;
			break;
		}
	}
	index = -1;
	while (++index < events.length) if (events[index][1].type === "attentionSequence") events[index][1].type = "data";
	return events;
}
function tokenizeAttention(effects, ok) {
	const attentionMarkers = this.parser.constructs.attentionMarkers.null;
	const previous = this.previous;
	const before = classifyCharacter(previous);
	let marker;
	return start;
	function start(code) {
		marker = code;
		effects.enter("attentionSequence");
		return inside(code);
	}
	function inside(code) {
		if (code === marker) {
			effects.consume(code);
			return inside;
		}
		const token = effects.exit("attentionSequence");
		const after = classifyCharacter(code);
		const open = !after || after === 2 && before || attentionMarkers.includes(code) && code !== 42 && code !== 95;
		const close = !before || before === 2 && after || attentionMarkers.includes(previous) && previous !== 42 && previous !== 95;
		token._open = Boolean(marker === 42 ? open : open && (before || !close));
		token._close = Boolean(marker === 42 ? close : close && (after || !open));
		return ok(code);
	}
}
function movePoint(point, offset) {
	point.column += offset;
	point.offset += offset;
	point._bufferIndex += offset;
}
// node_modules/micromark-core-commonmark/lib/autolink.js
const autolink = {
	name: "autolink",
	tokenize: tokenizeAutolink
};
function tokenizeAutolink(effects, ok, nok) {
	let size = 0;
	return start;
	function start(code) {
		effects.enter("autolink");
		effects.enter("autolinkMarker");
		effects.consume(code);
		effects.exit("autolinkMarker");
		effects.enter("autolinkProtocol");
		return open;
	}
	function open(code) {
		if (asciiAlpha(code)) {
			effects.consume(code);
			return schemeOrEmailAtext;
		}
		if (code === 64) return nok(code);
		return emailAtext(code);
	}
	function schemeOrEmailAtext(code) {
		if (code === 43 || code === 45 || code === 46 || asciiAlphanumeric(code)) {
			size = 1;
			return schemeInsideOrEmailAtext(code);
		}
		return emailAtext(code);
	}
	function schemeInsideOrEmailAtext(code) {
		if (code === 58) {
			effects.consume(code);
			size = 0;
			return urlInside;
		}
		if ((code === 43 || code === 45 || code === 46 || asciiAlphanumeric(code)) && size++ < 32) {
			effects.consume(code);
			return schemeInsideOrEmailAtext;
		}
		size = 0;
		return emailAtext(code);
	}
	function urlInside(code) {
		if (code === 62) {
			effects.exit("autolinkProtocol");
			effects.enter("autolinkMarker");
			effects.consume(code);
			effects.exit("autolinkMarker");
			effects.exit("autolink");
			return ok;
		}
		if (code === null || code === 32 || code === 60 || asciiControl(code)) return nok(code);
		effects.consume(code);
		return urlInside;
	}
	function emailAtext(code) {
		if (code === 64) {
			effects.consume(code);
			return emailAtSignOrDot;
		}
		if (asciiAtext(code)) {
			effects.consume(code);
			return emailAtext;
		}
		return nok(code);
	}
	function emailAtSignOrDot(code) {
		return asciiAlphanumeric(code) ? emailLabel(code) : nok(code);
	}
	function emailLabel(code) {
		if (code === 46) {
			effects.consume(code);
			size = 0;
			return emailAtSignOrDot;
		}
		if (code === 62) {
			effects.exit("autolinkProtocol").type = "autolinkEmail";
			effects.enter("autolinkMarker");
			effects.consume(code);
			effects.exit("autolinkMarker");
			effects.exit("autolink");
			return ok;
		}
		return emailValue(code);
	}
	function emailValue(code) {
		if ((code === 45 || asciiAlphanumeric(code)) && size++ < 63) {
			const next = code === 45 ? emailValue : emailLabel;
			effects.consume(code);
			return next;
		}
		return nok(code);
	}
}
// node_modules/micromark-core-commonmark/lib/blank-line.js
const blankLine = {
	partial: true,
	tokenize: tokenizeBlankLine
};
function tokenizeBlankLine(effects, ok, nok) {
	return start;
	function start(code) {
		return markdownSpace(code) ? factorySpace(effects, after, "linePrefix")(code) : after(code);
	}
	function after(code) {
		return code === null || markdownLineEnding(code) ? ok(code) : nok(code);
	}
}
// node_modules/micromark-core-commonmark/lib/block-quote.js
const blockQuote = {
	continuation: { tokenize: tokenizeBlockQuoteContinuation },
	exit,
	name: "blockQuote",
	tokenize: tokenizeBlockQuoteStart
};
function tokenizeBlockQuoteStart(effects, ok, nok) {
	const self = this;
	return start;
	function start(code) {
		if (code === 62) {
			const state = self.containerState;
			if (!state.open) {
				effects.enter("blockQuote", { _container: true });
				state.open = true;
			}
			effects.enter("blockQuotePrefix");
			effects.enter("blockQuoteMarker");
			effects.consume(code);
			effects.exit("blockQuoteMarker");
			return after;
		}
		return nok(code);
	}
	function after(code) {
		if (markdownSpace(code)) {
			effects.enter("blockQuotePrefixWhitespace");
			effects.consume(code);
			effects.exit("blockQuotePrefixWhitespace");
			effects.exit("blockQuotePrefix");
			return ok;
		}
		effects.exit("blockQuotePrefix");
		return ok(code);
	}
}
function tokenizeBlockQuoteContinuation(effects, ok, nok) {
	const self = this;
	return contStart;
	function contStart(code) {
		if (markdownSpace(code)) return factorySpace(effects, contBefore, "linePrefix", self.parser.constructs.disable.null.includes("codeIndented") ? void 0 : 4)(code);
		return contBefore(code);
	}
	function contBefore(code) {
		return effects.attempt(blockQuote, ok, nok)(code);
	}
}
function exit(effects) {
	effects.exit("blockQuote");
}
// node_modules/micromark-core-commonmark/lib/character-escape.js
const characterEscape = {
	name: "characterEscape",
	tokenize: tokenizeCharacterEscape
};
function tokenizeCharacterEscape(effects, ok, nok) {
	return start;
	function start(code) {
		effects.enter("characterEscape");
		effects.enter("escapeMarker");
		effects.consume(code);
		effects.exit("escapeMarker");
		return inside;
	}
	function inside(code) {
		if (asciiPunctuation(code)) {
			effects.enter("characterEscapeValue");
			effects.consume(code);
			effects.exit("characterEscapeValue");
			effects.exit("characterEscape");
			return ok;
		}
		return nok(code);
	}
}
// node_modules/micromark-core-commonmark/lib/character-reference.js
const characterReference = {
	name: "characterReference",
	tokenize: tokenizeCharacterReference
};
function tokenizeCharacterReference(effects, ok, nok) {
	const self = this;
	let size = 0;
	let max;
	let test;
	return start;
	function start(code) {
		effects.enter("characterReference");
		effects.enter("characterReferenceMarker");
		effects.consume(code);
		effects.exit("characterReferenceMarker");
		return open;
	}
	function open(code) {
		if (code === 35) {
			effects.enter("characterReferenceMarkerNumeric");
			effects.consume(code);
			effects.exit("characterReferenceMarkerNumeric");
			return numeric;
		}
		effects.enter("characterReferenceValue");
		max = 31;
		test = asciiAlphanumeric;
		return value(code);
	}
	function numeric(code) {
		if (code === 88 || code === 120) {
			effects.enter("characterReferenceMarkerHexadecimal");
			effects.consume(code);
			effects.exit("characterReferenceMarkerHexadecimal");
			effects.enter("characterReferenceValue");
			max = 6;
			test = asciiHexDigit;
			return value;
		}
		effects.enter("characterReferenceValue");
		max = 7;
		test = asciiDigit;
		return value(code);
	}
	function value(code) {
		if (code === 59 && size) {
			const token = effects.exit("characterReferenceValue");
			if (test === asciiAlphanumeric && !decodeNamedCharacterReference(self.sliceSerialize(token))) return nok(code);
			effects.enter("characterReferenceMarker");
			effects.consume(code);
			effects.exit("characterReferenceMarker");
			effects.exit("characterReference");
			return ok;
		}
		if (test(code) && size++ < max) {
			effects.consume(code);
			return value;
		}
		return nok(code);
	}
}
// node_modules/micromark-core-commonmark/lib/partial-non-lazy-continuation.js
const nonLazyContinuation = {
	partial: true,
	tokenize: tokenizeNonLazyContinuation
};
function tokenizeNonLazyContinuation(effects, ok, nok) {
	const self = this;
	return start;
	function start(code) {
		if (code === null) return nok(code);
		effects.enter("lineEnding");
		effects.consume(code);
		effects.exit("lineEnding");
		return after;
	}
	function after(code) {
		return self.parser.lazy[self.now().line] ? nok(code) : ok(code);
	}
}
// node_modules/micromark-core-commonmark/lib/code-fenced.js
const codeFenced = {
	concrete: true,
	name: "codeFenced",
	tokenize: tokenizeCodeFenced
};
function tokenizeCodeFenced(effects, ok, nok) {
	const self = this;
	const closeStart = {
		partial: true,
		tokenize: tokenizeCloseStart
	};
	let initialPrefix = 0;
	let sizeOpen = 0;
	let marker;
	return start;
	function start(code) {
		return beforeSequenceOpen(code);
	}
	function beforeSequenceOpen(code) {
		const tail = self.events[self.events.length - 1];
		initialPrefix = tail && tail[1].type === "linePrefix" ? tail[2].sliceSerialize(tail[1], true).length : 0;
		marker = code;
		effects.enter("codeFenced");
		effects.enter("codeFencedFence");
		effects.enter("codeFencedFenceSequence");
		return sequenceOpen(code);
	}
	function sequenceOpen(code) {
		if (code === marker) {
			sizeOpen++;
			effects.consume(code);
			return sequenceOpen;
		}
		if (sizeOpen < 3) return nok(code);
		effects.exit("codeFencedFenceSequence");
		return markdownSpace(code) ? factorySpace(effects, infoBefore, "whitespace")(code) : infoBefore(code);
	}
	function infoBefore(code) {
		if (code === null || markdownLineEnding(code)) {
			effects.exit("codeFencedFence");
			return self.interrupt ? ok(code) : effects.check(nonLazyContinuation, atNonLazyBreak, after)(code);
		}
		effects.enter("codeFencedFenceInfo");
		effects.enter("chunkString", { contentType: "string" });
		return info(code);
	}
	function info(code) {
		if (code === null || markdownLineEnding(code)) {
			effects.exit("chunkString");
			effects.exit("codeFencedFenceInfo");
			return infoBefore(code);
		}
		if (markdownSpace(code)) {
			effects.exit("chunkString");
			effects.exit("codeFencedFenceInfo");
			return factorySpace(effects, metaBefore, "whitespace")(code);
		}
		if (code === 96 && code === marker) return nok(code);
		effects.consume(code);
		return info;
	}
	function metaBefore(code) {
		if (code === null || markdownLineEnding(code)) return infoBefore(code);
		effects.enter("codeFencedFenceMeta");
		effects.enter("chunkString", { contentType: "string" });
		return meta(code);
	}
	function meta(code) {
		if (code === null || markdownLineEnding(code)) {
			effects.exit("chunkString");
			effects.exit("codeFencedFenceMeta");
			return infoBefore(code);
		}
		if (code === 96 && code === marker) return nok(code);
		effects.consume(code);
		return meta;
	}
	function atNonLazyBreak(code) {
		return effects.attempt(closeStart, after, contentBefore)(code);
	}
	function contentBefore(code) {
		effects.enter("lineEnding");
		effects.consume(code);
		effects.exit("lineEnding");
		return contentStart;
	}
	function contentStart(code) {
		return initialPrefix > 0 && markdownSpace(code) ? factorySpace(effects, beforeContentChunk, "linePrefix", initialPrefix + 1)(code) : beforeContentChunk(code);
	}
	function beforeContentChunk(code) {
		if (code === null || markdownLineEnding(code)) return effects.check(nonLazyContinuation, atNonLazyBreak, after)(code);
		effects.enter("codeFlowValue");
		return contentChunk(code);
	}
	function contentChunk(code) {
		if (code === null || markdownLineEnding(code)) {
			effects.exit("codeFlowValue");
			return beforeContentChunk(code);
		}
		effects.consume(code);
		return contentChunk;
	}
	function after(code) {
		effects.exit("codeFenced");
		return ok(code);
	}
	function tokenizeCloseStart(effects, ok, nok) {
		let size = 0;
		return startBefore;
		function startBefore(code) {
			effects.enter("lineEnding");
			effects.consume(code);
			effects.exit("lineEnding");
			return start;
		}
		function start(code) {
			effects.enter("codeFencedFence");
			return markdownSpace(code) ? factorySpace(effects, beforeSequenceClose, "linePrefix", self.parser.constructs.disable.null.includes("codeIndented") ? void 0 : 4)(code) : beforeSequenceClose(code);
		}
		function beforeSequenceClose(code) {
			if (code === marker) {
				effects.enter("codeFencedFenceSequence");
				return sequenceClose(code);
			}
			return nok(code);
		}
		function sequenceClose(code) {
			if (code === marker) {
				size++;
				effects.consume(code);
				return sequenceClose;
			}
			if (size >= sizeOpen) {
				effects.exit("codeFencedFenceSequence");
				return markdownSpace(code) ? factorySpace(effects, sequenceCloseAfter, "whitespace")(code) : sequenceCloseAfter(code);
			}
			return nok(code);
		}
		function sequenceCloseAfter(code) {
			if (code === null || markdownLineEnding(code)) {
				effects.exit("codeFencedFence");
				return ok(code);
			}
			return nok(code);
		}
	}
}
// node_modules/micromark-core-commonmark/lib/code-indented.js
const codeIndented = {
	name: "codeIndented",
	tokenize: tokenizeCodeIndented
};
const furtherStart = {
	partial: true,
	tokenize: tokenizeFurtherStart
};
function tokenizeCodeIndented(effects, ok, nok) {
	return start;
	function start(code) {
		effects.enter("codeIndented");
		return factorySpaceMinMax(effects, atBreak, nok, "linePrefix", 4, 4)(code);
	}
	function atBreak(code) {
		if (code === null) return after(code);
		if (markdownLineEnding(code)) return effects.attempt(furtherStart, atBreak, after)(code);
		effects.enter("codeFlowValue");
		return inside(code);
	}
	function inside(code) {
		if (code === null || markdownLineEnding(code)) {
			effects.exit("codeFlowValue");
			return atBreak(code);
		}
		effects.consume(code);
		return inside;
	}
	function after(code) {
		effects.exit("codeIndented");
		return ok(code);
	}
}
function tokenizeFurtherStart(effects, ok, nok) {
	const self = this;
	return furtherStart;
	function furtherStart(code) {
		if (self.parser.lazy[self.now().line]) return nok(code);
		if (markdownLineEnding(code)) {
			effects.enter("lineEnding");
			effects.consume(code);
			effects.exit("lineEnding");
			return furtherStart;
		}
		return factorySpaceMinMax(effects, ok, onNotEnoughPrefix, "linePrefix", 4, 4)(code);
	}
	function onNotEnoughPrefix(code) {
		return markdownLineEnding(code) ? furtherStart(code) : nok(code);
	}
}
// node_modules/micromark-core-commonmark/lib/code-text.js
const codeText = {
	name: "codeText",
	previous,
	resolve: resolveCodeText,
	tokenize: tokenizeCodeText
};
function resolveCodeText(events) {
	let tailExitIndex = events.length - 4;
	let headEnterIndex = 3;
	let index;
	let enter;
	if ((events[headEnterIndex][1].type === "lineEnding" || events[headEnterIndex][1].type === "space") && (events[tailExitIndex][1].type === "lineEnding" || events[tailExitIndex][1].type === "space")) {
		index = headEnterIndex;
		while (++index < tailExitIndex) if (events[index][1].type === "codeTextData") {
			events[headEnterIndex][1].type = "codeTextPadding";
			events[tailExitIndex][1].type = "codeTextPadding";
			headEnterIndex += 2;
			tailExitIndex -= 2;
			break;
		}
	}
	index = headEnterIndex - 1;
	tailExitIndex++;
	while (++index <= tailExitIndex) if (enter === void 0) {
		if (index !== tailExitIndex && events[index][1].type !== "lineEnding") enter = index;
	} else if (index === tailExitIndex || events[index][1].type === "lineEnding") {
		events[enter][1].type = "codeTextData";
		if (index !== enter + 2) {
			events[enter][1].end = events[index - 1][1].end;
			events.splice(enter + 2, index - enter - 2);
			tailExitIndex -= index - enter - 2;
			index = enter + 2;
		}
		enter = void 0;
	}
	return events;
}
function previous(code) {
	return code !== 96 || this.events[this.events.length - 1][1].type === "characterEscape";
}
function tokenizeCodeText(effects, ok, nok) {
	let sizeOpen = 0;
	let size;
	let token;
	return start;
	function start(code) {
		effects.enter("codeText");
		effects.enter("codeTextSequence");
		return sequenceOpen(code);
	}
	function sequenceOpen(code) {
		if (code === 96) {
			effects.consume(code);
			sizeOpen++;
			return sequenceOpen;
		}
		effects.exit("codeTextSequence");
		return between(code);
	}
	function between(code) {
		if (code === null) return nok(code);
		if (code === 32) {
			effects.enter("space");
			effects.consume(code);
			effects.exit("space");
			return between;
		}
		if (code === 96) {
			token = effects.enter("codeTextSequence");
			size = 0;
			return sequenceClose(code);
		}
		if (markdownLineEnding(code)) {
			effects.enter("lineEnding");
			effects.consume(code);
			effects.exit("lineEnding");
			return between;
		}
		effects.enter("codeTextData");
		return data(code);
	}
	function data(code) {
		if (code === null || code === 32 || code === 96 || markdownLineEnding(code)) {
			effects.exit("codeTextData");
			return between(code);
		}
		effects.consume(code);
		return data;
	}
	function sequenceClose(code) {
		if (code === 96) {
			effects.consume(code);
			size++;
			return sequenceClose;
		}
		if (size === sizeOpen) {
			effects.exit("codeTextSequence");
			effects.exit("codeText");
			return ok(code);
		}
		token.type = "codeTextData";
		return data(code);
	}
}
// node_modules/micromark-util-subtokenize/lib/splice-buffer.js
var SpliceBuffer = class {
	constructor(initial) {
		this.left = initial ? [...initial] : [];
		this.right = [];
	}
	get(index) {
		if (index < 0 || index >= this.left.length + this.right.length) throw new RangeError("Cannot access index `" + index + "` in a splice buffer of size `" + (this.left.length + this.right.length) + "`");
		if (index < this.left.length) return this.left[index];
		return this.right[this.right.length - index + this.left.length - 1];
	}
	get length() {
		return this.left.length + this.right.length;
	}
	shift() {
		this.setCursor(0);
		return this.right.pop();
	}
	slice(start, end) {
		const stop = end === null || end === void 0 ? Number.POSITIVE_INFINITY : end;
		if (stop < this.left.length) return this.left.slice(start, stop);
		if (start > this.left.length) return this.right.slice(this.right.length - stop + this.left.length, this.right.length - start + this.left.length).reverse();
		return this.left.slice(start).concat(this.right.slice(this.right.length - stop + this.left.length).reverse());
	}
	splice(start, deleteCount, items) {
		const count = deleteCount || 0;
		this.setCursor(Math.trunc(start));
		const removed = this.right.splice(this.right.length - count, Number.POSITIVE_INFINITY);
		if (items) chunkedPush(this.left, items);
		return removed.reverse();
	}
	pop() {
		this.setCursor(Number.POSITIVE_INFINITY);
		return this.left.pop();
	}
	push(item) {
		this.setCursor(Number.POSITIVE_INFINITY);
		this.left.push(item);
	}
	pushMany(items) {
		this.setCursor(Number.POSITIVE_INFINITY);
		chunkedPush(this.left, items);
	}
	unshift(item) {
		this.setCursor(0);
		this.right.push(item);
	}
	unshiftMany(items) {
		this.setCursor(0);
		chunkedPush(this.right, items.reverse());
	}
	setCursor(n) {
		if (n === this.left.length || n > this.left.length && this.right.length === 0 || n < 0 && this.left.length === 0) return;
		if (n < this.left.length) {
			const removed = this.left.splice(n, Number.POSITIVE_INFINITY);
			chunkedPush(this.right, removed.reverse());
		} else {
			const removed = this.right.splice(this.left.length + this.right.length - n, Number.POSITIVE_INFINITY);
			chunkedPush(this.left, removed.reverse());
		}
	}
};
function chunkedPush(list, right) {
	let chunkStart = 0;
	if (right.length < 1e4) list.push(...right);
	else while (chunkStart < right.length) {
		list.push(...right.slice(chunkStart, chunkStart + 1e4));
		chunkStart += 1e4;
	}
}
// node_modules/micromark-util-subtokenize/index.js
function subtokenize(eventsArray) {
	const jumps = {};
	let index = -1;
	let event;
	let lineIndex;
	let otherIndex;
	let otherEvent;
	let parameters;
	let subevents;
	let more;
	const events = new SpliceBuffer(eventsArray);
	while (++index < events.length) {
		while (index in jumps) index = jumps[index];
		event = events.get(index);
		if (index && event[1].type === "chunkFlow" && events.get(index - 1)[1].type === "listItemPrefix") {
			subevents = event[1]._tokenizer.events;
			otherIndex = 0;
			if (otherIndex < subevents.length && subevents[otherIndex][1].type === "lineEndingBlank") otherIndex += 2;
			if (otherIndex < subevents.length && subevents[otherIndex][1].type === "content") while (++otherIndex < subevents.length) {
				if (subevents[otherIndex][1].type === "content") break;
				if (subevents[otherIndex][1].type === "chunkText") {
					subevents[otherIndex][1]._isInFirstContentOfListItem = true;
					otherIndex++;
				}
			}
		}
		if (event[0] === "enter") {
			if (event[1].contentType) {
				Object.assign(jumps, subcontent(events, index));
				index = jumps[index];
				more = true;
			}
		} else if (event[1]._container) {
			otherIndex = index;
			lineIndex = void 0;
			while (otherIndex--) {
				otherEvent = events.get(otherIndex);
				if (otherEvent[1].type === "lineEnding" || otherEvent[1].type === "lineEndingBlank") {
					if (otherEvent[0] === "enter") {
						if (lineIndex) events.get(lineIndex)[1].type = "lineEndingBlank";
						otherEvent[1].type = "lineEnding";
						lineIndex = otherIndex;
					}
				} else if (otherEvent[1].type === "linePrefix" || otherEvent[1].type === "listItemIndent") {} else break;
			}
			if (lineIndex) {
				event[1].end = { ...events.get(lineIndex)[1].start };
				parameters = events.slice(lineIndex, index);
				parameters.unshift(event);
				events.splice(lineIndex, index - lineIndex + 1, parameters);
			}
		}
	}
	splice(eventsArray, 0, Number.POSITIVE_INFINITY, events.slice(0));
	return !more;
}
function subcontent(events, eventIndex) {
	const token = events.get(eventIndex)[1];
	const context = events.get(eventIndex)[2];
	let startPosition = eventIndex - 1;
	const startPositions = [];
	let tokenizer = token._tokenizer;
	if (!tokenizer) {
		tokenizer = context.parser[token.contentType](token.start);
		if (token._contentTypeTextTrailing) tokenizer._contentTypeTextTrailing = true;
	}
	const childEvents = tokenizer.events;
	const jumps = [];
	const gaps = {};
	let stream;
	let previous;
	let index = -1;
	let current = token;
	let adjust = 0;
	let start = 0;
	const breaks = [start];
	while (current) {
		while (events.get(++startPosition)[1] !== current);
		startPositions.push(startPosition);
		if (!current._tokenizer) {
			stream = context.sliceStream(current);
			if (!current.next) stream.push(null);
			if (previous) tokenizer.defineSkip(current.start);
			if (current._isInFirstContentOfListItem) tokenizer._gfmTasklistFirstContentOfListItem = true;
			tokenizer.write(stream);
			if (current._isInFirstContentOfListItem) tokenizer._gfmTasklistFirstContentOfListItem = void 0;
		}
		previous = current;
		current = current.next;
	}
	current = token;
	while (++index < childEvents.length) if (childEvents[index][0] === "exit" && childEvents[index - 1][0] === "enter" && childEvents[index][1].type === childEvents[index - 1][1].type && childEvents[index][1].start.line !== childEvents[index][1].end.line) {
		start = index + 1;
		breaks.push(start);
		current._tokenizer = void 0;
		current.previous = void 0;
		current = current.next;
	}
	tokenizer.events = [];
	if (current) {
		current._tokenizer = void 0;
		current.previous = void 0;
	} else breaks.pop();
	index = breaks.length;
	while (index--) {
		const slice = childEvents.slice(breaks[index], breaks[index + 1]);
		const start = startPositions.pop();
		jumps.push([start, start + slice.length - 1]);
		events.splice(start, 2, slice);
	}
	jumps.reverse();
	index = -1;
	while (++index < jumps.length) {
		gaps[adjust + jumps[index][0]] = adjust + jumps[index][1];
		adjust += jumps[index][1] - jumps[index][0] - 1;
	}
	return gaps;
}
// node_modules/micromark-core-commonmark/lib/content.js
const content = {
	resolve: resolveContent,
	tokenize: tokenizeContent
};
const continuationConstruct = {
	partial: true,
	tokenize: tokenizeContinuation
};
function resolveContent(events) {
	subtokenize(events);
	return events;
}
function tokenizeContent(effects, ok) {
	let previous;
	return chunkStart;
	function chunkStart(code) {
		effects.enter("content");
		previous = effects.enter("chunkContent", { contentType: "content" });
		return chunkInside(code);
	}
	function chunkInside(code) {
		if (code === null) return contentEnd(code);
		if (markdownLineEnding(code)) return effects.check(continuationConstruct, contentContinue, contentEnd)(code);
		effects.consume(code);
		return chunkInside;
	}
	function contentEnd(code) {
		effects.exit("chunkContent");
		effects.exit("content");
		return ok(code);
	}
	function contentContinue(code) {
		effects.consume(code);
		effects.exit("chunkContent");
		previous.next = effects.enter("chunkContent", {
			contentType: "content",
			previous
		});
		previous = previous.next;
		return chunkInside;
	}
}
function tokenizeContinuation(effects, ok, nok) {
	const self = this;
	return startLookahead;
	function startLookahead(code) {
		effects.exit("chunkContent");
		effects.enter("lineEnding");
		effects.consume(code);
		effects.exit("lineEnding");
		return factorySpace(effects, prefixed, "linePrefix");
	}
	function prefixed(code) {
		if (code === null || markdownLineEnding(code)) return nok(code);
		const tail = self.events[self.events.length - 1];
		if (!self.parser.constructs.disable.null.includes("codeIndented") && tail && tail[1].type === "linePrefix" && tail[2].sliceSerialize(tail[1], true).length >= 4) return ok(code);
		return effects.interrupt(self.parser.constructs.flow, nok, ok)(code);
	}
}
// node_modules/micromark-factory-destination/index.js
function factoryDestination(effects, ok, nok, type, literalType, literalMarkerType, rawType, stringType, max) {
	const limit = max || Number.POSITIVE_INFINITY;
	let balance = 0;
	return start;
	function start(code) {
		if (code === 60) {
			effects.enter(type);
			effects.enter(literalType);
			effects.enter(literalMarkerType);
			effects.consume(code);
			effects.exit(literalMarkerType);
			return enclosedBefore;
		}
		if (code === null || code === 32 || code === 41 || asciiControl(code)) return nok(code);
		effects.enter(type);
		effects.enter(rawType);
		effects.enter(stringType);
		effects.enter("chunkString", { contentType: "string" });
		return raw(code);
	}
	function enclosedBefore(code) {
		if (code === 62) {
			effects.enter(literalMarkerType);
			effects.consume(code);
			effects.exit(literalMarkerType);
			effects.exit(literalType);
			effects.exit(type);
			return ok;
		}
		effects.enter(stringType);
		effects.enter("chunkString", { contentType: "string" });
		return enclosed(code);
	}
	function enclosed(code) {
		if (code === 62) {
			effects.exit("chunkString");
			effects.exit(stringType);
			return enclosedBefore(code);
		}
		if (code === null || code === 60 || markdownLineEnding(code)) return nok(code);
		effects.consume(code);
		return code === 92 ? enclosedEscape : enclosed;
	}
	function enclosedEscape(code) {
		if (code === 60 || code === 62 || code === 92) {
			effects.consume(code);
			return enclosed;
		}
		return enclosed(code);
	}
	function raw(code) {
		if (!balance && (code === null || code === 41 || markdownLineEndingOrSpace(code))) {
			effects.exit("chunkString");
			effects.exit(stringType);
			effects.exit(rawType);
			effects.exit(type);
			return ok(code);
		}
		if (balance < limit && code === 40) {
			effects.consume(code);
			balance++;
			return raw;
		}
		if (code === 41) {
			effects.consume(code);
			balance--;
			return raw;
		}
		if (code === null || code === 32 || code === 40 || asciiControl(code)) return nok(code);
		effects.consume(code);
		return code === 92 ? rawEscape : raw;
	}
	function rawEscape(code) {
		if (code === 40 || code === 41 || code === 92) {
			effects.consume(code);
			return raw;
		}
		return raw(code);
	}
}
// node_modules/micromark-factory-label/index.js
function factoryLabel(effects, ok, nok, type, markerType, stringType) {
	const self = this;
	let size = 0;
	let seen;
	return start;
	function start(code) {
		effects.enter(type);
		effects.enter(markerType);
		effects.consume(code);
		effects.exit(markerType);
		effects.enter(stringType);
		return atBreak;
	}
	function atBreak(code) {
		if (size > 999 || code === null || code === 91 || code === 93 && !seen || code === 94 && !size && "_hiddenFootnoteSupport" in self.parser.constructs) return nok(code);
		if (code === 93) {
			effects.exit(stringType);
			effects.enter(markerType);
			effects.consume(code);
			effects.exit(markerType);
			effects.exit(type);
			return ok;
		}
		if (markdownLineEnding(code)) {
			effects.enter("lineEnding");
			effects.consume(code);
			effects.exit("lineEnding");
			return atBreak;
		}
		effects.enter("chunkString", { contentType: "string" });
		return labelInside(code);
	}
	function labelInside(code) {
		if (code === null || code === 91 || code === 93 || markdownLineEnding(code) || size++ > 999) {
			effects.exit("chunkString");
			return atBreak(code);
		}
		effects.consume(code);
		if (!seen) seen = !markdownSpace(code);
		return code === 92 ? labelEscape : labelInside;
	}
	function labelEscape(code) {
		if (code === 91 || code === 92 || code === 93) {
			effects.consume(code);
			size++;
			return labelInside;
		}
		return labelInside(code);
	}
}
// node_modules/micromark-factory-title/index.js
function factoryTitle(effects, ok, nok, type, markerType, stringType) {
	let marker;
	return start;
	function start(code) {
		if (code === 34 || code === 39 || code === 40) {
			effects.enter(type);
			effects.enter(markerType);
			effects.consume(code);
			effects.exit(markerType);
			marker = code === 40 ? 41 : code;
			return begin;
		}
		return nok(code);
	}
	function begin(code) {
		if (code === marker) {
			effects.enter(markerType);
			effects.consume(code);
			effects.exit(markerType);
			effects.exit(type);
			return ok;
		}
		effects.enter(stringType);
		return atBreak(code);
	}
	function atBreak(code) {
		if (code === marker) {
			effects.exit(stringType);
			return begin(marker);
		}
		if (code === null) return nok(code);
		if (markdownLineEnding(code)) {
			effects.enter("lineEnding");
			effects.consume(code);
			effects.exit("lineEnding");
			return factorySpace(effects, atBreak, "linePrefix");
		}
		effects.enter("chunkString", { contentType: "string" });
		return inside(code);
	}
	function inside(code) {
		if (code === marker || code === null || markdownLineEnding(code)) {
			effects.exit("chunkString");
			return atBreak(code);
		}
		effects.consume(code);
		return code === 92 ? escape : inside;
	}
	function escape(code) {
		if (code === marker || code === 92) {
			effects.consume(code);
			return inside;
		}
		return inside(code);
	}
}
// node_modules/micromark-factory-whitespace/index.js
function factoryWhitespace(effects, ok) {
	let seen;
	return start;
	function start(code) {
		if (markdownLineEnding(code)) {
			effects.enter("lineEnding");
			effects.consume(code);
			effects.exit("lineEnding");
			seen = true;
			return start;
		}
		if (markdownSpace(code)) return factorySpace(effects, start, seen ? "linePrefix" : "lineSuffix")(code);
		return ok(code);
	}
}
// node_modules/micromark-core-commonmark/lib/definition.js
const definition = {
	name: "definition",
	tokenize: tokenizeDefinition
};
const titleBefore = {
	partial: true,
	tokenize: tokenizeTitleBefore
};
function tokenizeDefinition(effects, ok, nok) {
	const self = this;
	let identifier;
	return start;
	function start(code) {
		effects.enter("definition");
		return before(code);
	}
	function before(code) {
		return factoryLabel.call(self, effects, labelAfter, nok, "definitionLabel", "definitionLabelMarker", "definitionLabelString")(code);
	}
	function labelAfter(code) {
		identifier = normalizeIdentifier(self.sliceSerialize(self.events[self.events.length - 1][1]).slice(1, -1));
		if (code === 58) {
			effects.enter("definitionMarker");
			effects.consume(code);
			effects.exit("definitionMarker");
			return markerAfter;
		}
		return nok(code);
	}
	function markerAfter(code) {
		return markdownLineEndingOrSpace(code) ? factoryWhitespace(effects, destinationBefore)(code) : destinationBefore(code);
	}
	function destinationBefore(code) {
		return factoryDestination(effects, destinationAfter, nok, "definitionDestination", "definitionDestinationLiteral", "definitionDestinationLiteralMarker", "definitionDestinationRaw", "definitionDestinationString")(code);
	}
	function destinationAfter(code) {
		return effects.attempt(titleBefore, after, after)(code);
	}
	function after(code) {
		return markdownSpace(code) ? factorySpace(effects, afterWhitespace, "whitespace")(code) : afterWhitespace(code);
	}
	function afterWhitespace(code) {
		if (code === null || markdownLineEnding(code)) {
			effects.exit("definition");
			self.parser.defined.push(identifier);
			return ok(code);
		}
		return nok(code);
	}
}
function tokenizeTitleBefore(effects, ok, nok) {
	return titleBefore;
	function titleBefore(code) {
		return markdownLineEndingOrSpace(code) ? factoryWhitespace(effects, beforeMarker)(code) : nok(code);
	}
	function beforeMarker(code) {
		return factoryTitle(effects, titleAfter, nok, "definitionTitle", "definitionTitleMarker", "definitionTitleString")(code);
	}
	function titleAfter(code) {
		return markdownSpace(code) ? factorySpace(effects, titleAfterOptionalWhitespace, "whitespace")(code) : titleAfterOptionalWhitespace(code);
	}
	function titleAfterOptionalWhitespace(code) {
		return code === null || markdownLineEnding(code) ? ok(code) : nok(code);
	}
}
// node_modules/micromark-core-commonmark/lib/hard-break-escape.js
const hardBreakEscape = {
	name: "hardBreakEscape",
	tokenize: tokenizeHardBreakEscape
};
function tokenizeHardBreakEscape(effects, ok, nok) {
	return start;
	function start(code) {
		effects.enter("hardBreakEscape");
		effects.consume(code);
		return after;
	}
	function after(code) {
		if (markdownLineEnding(code)) {
			effects.exit("hardBreakEscape");
			return ok(code);
		}
		return nok(code);
	}
}
// node_modules/micromark-core-commonmark/lib/heading-atx.js
const headingAtx = {
	name: "headingAtx",
	resolve: resolveHeadingAtx,
	tokenize: tokenizeHeadingAtx
};
function resolveHeadingAtx(events, context) {
	let contentEnd = events.length - 2;
	let contentStart = 3;
	if (events[contentStart][1].type === "whitespace") contentStart += 2;
	if (contentEnd - 2 > contentStart && events[contentEnd][1].type === "whitespace") contentEnd -= 2;
	if (events[contentEnd][1].type === "atxHeadingSequence" && (contentStart === contentEnd - 1 || contentEnd - 4 > contentStart && events[contentEnd - 2][1].type === "whitespace")) contentEnd -= contentStart + 1 === contentEnd ? 2 : 4;
	if (contentEnd > contentStart) {
		const content = {
			type: "atxHeadingText",
			start: events[contentStart][1].start,
			end: events[contentEnd][1].end
		};
		const text = {
			type: "chunkText",
			start: events[contentStart][1].start,
			end: events[contentEnd][1].end,
			contentType: "text"
		};
		splice(events, contentStart, contentEnd - contentStart + 1, [
			[
				"enter",
				content,
				context
			],
			[
				"enter",
				text,
				context
			],
			[
				"exit",
				text,
				context
			],
			[
				"exit",
				content,
				context
			]
		]);
	}
	return events;
}
function tokenizeHeadingAtx(effects, ok, nok) {
	let size = 0;
	return start;
	function start(code) {
		effects.enter("atxHeading");
		return before(code);
	}
	function before(code) {
		effects.enter("atxHeadingSequence");
		return sequenceOpen(code);
	}
	function sequenceOpen(code) {
		if (code === 35 && size++ < 6) {
			effects.consume(code);
			return sequenceOpen;
		}
		if (code === null || markdownLineEndingOrSpace(code)) {
			effects.exit("atxHeadingSequence");
			return atBreak(code);
		}
		return nok(code);
	}
	function atBreak(code) {
		if (code === 35) {
			effects.enter("atxHeadingSequence");
			return sequenceFurther(code);
		}
		if (code === null || markdownLineEnding(code)) {
			effects.exit("atxHeading");
			return ok(code);
		}
		if (markdownSpace(code)) return factorySpace(effects, atBreak, "whitespace")(code);
		effects.enter("atxHeadingText");
		return data(code);
	}
	function sequenceFurther(code) {
		if (code === 35) {
			effects.consume(code);
			return sequenceFurther;
		}
		effects.exit("atxHeadingSequence");
		return atBreak(code);
	}
	function data(code) {
		if (code === null || code === 35 || markdownLineEndingOrSpace(code)) {
			effects.exit("atxHeadingText");
			return atBreak(code);
		}
		effects.consume(code);
		return data;
	}
}
// node_modules/micromark-core-commonmark/lib/html-flow.js
const htmlFlow = {
	concrete: true,
	name: "htmlFlow",
	resolveTo: resolveToHtmlFlow,
	tokenize: tokenizeHtmlFlow
};
const blankLineBefore = {
	partial: true,
	tokenize: tokenizeBlankLineBefore
};
function resolveToHtmlFlow(events) {
	let index = events.length;
	while (index--) if (events[index][0] === "enter" && events[index][1].type === "htmlFlow") break;
	if (index > 1 && events[index - 2][1].type === "linePrefix") {
		events[index][1].start = events[index - 2][1].start;
		events[index + 1][1].start = events[index - 2][1].start;
		events.splice(index - 2, 2);
	}
	return events;
}
function tokenizeHtmlFlow(effects, ok, nok) {
	const self = this;
	let marker;
	let closingTag;
	let buffer;
	let index;
	let markerB;
	return start;
	function start(code) {
		return before(code);
	}
	function before(code) {
		effects.enter("htmlFlow");
		effects.enter("htmlFlowData");
		effects.consume(code);
		return open;
	}
	function open(code) {
		if (code === 33) {
			effects.consume(code);
			return declarationOpen;
		}
		if (code === 47) {
			effects.consume(code);
			closingTag = true;
			return tagCloseStart;
		}
		if (code === 63) {
			effects.consume(code);
			marker = 3;
			return self.interrupt ? ok : continuationDeclarationInside;
		}
		if (asciiAlpha(code)) {
			effects.consume(code);
			buffer = String.fromCharCode(code);
			return tagName;
		}
		return nok(code);
	}
	function declarationOpen(code) {
		if (code === 45) {
			effects.consume(code);
			marker = 2;
			return commentOpenInside;
		}
		if (code === 91) {
			effects.consume(code);
			marker = 5;
			index = 0;
			return cdataOpenInside;
		}
		if (asciiAlpha(code)) {
			effects.consume(code);
			marker = 4;
			return self.interrupt ? ok : continuationDeclarationInside;
		}
		return nok(code);
	}
	function commentOpenInside(code) {
		if (code === 45) {
			effects.consume(code);
			return self.interrupt ? ok : continuationDeclarationInside;
		}
		return nok(code);
	}
	function cdataOpenInside(code) {
		if (code === "CDATA[".charCodeAt(index++)) {
			effects.consume(code);
			if (index === 6) return self.interrupt ? ok : continuation;
			return cdataOpenInside;
		}
		return nok(code);
	}
	function tagCloseStart(code) {
		if (asciiAlpha(code)) {
			effects.consume(code);
			buffer = String.fromCharCode(code);
			return tagName;
		}
		return nok(code);
	}
	function tagName(code) {
		if (code === null || code === 47 || code === 62 || markdownLineEndingOrSpace(code)) {
			const slash = code === 47;
			const name = buffer.toLowerCase();
			if (!slash && !closingTag && htmlRawNames.includes(name)) {
				marker = 1;
				return self.interrupt ? ok(code) : continuation(code);
			}
			if (htmlBlockNames.includes(buffer.toLowerCase())) {
				marker = 6;
				if (slash) {
					effects.consume(code);
					return basicSelfClosing;
				}
				return self.interrupt ? ok(code) : continuation(code);
			}
			marker = 7;
			return self.interrupt && !self.parser.lazy[self.now().line] ? nok(code) : closingTag ? completeClosingTagAfter(code) : completeAttributeNameBefore(code);
		}
		if (code === 45 || asciiAlphanumeric(code)) {
			effects.consume(code);
			buffer += String.fromCharCode(code);
			return tagName;
		}
		return nok(code);
	}
	function basicSelfClosing(code) {
		if (code === 62) {
			effects.consume(code);
			return self.interrupt ? ok : continuation;
		}
		return nok(code);
	}
	function completeClosingTagAfter(code) {
		if (markdownSpace(code)) {
			effects.consume(code);
			return completeClosingTagAfter;
		}
		return completeEnd(code);
	}
	function completeAttributeNameBefore(code) {
		if (code === 47) {
			effects.consume(code);
			return completeEnd;
		}
		if (code === 58 || code === 95 || asciiAlpha(code)) {
			effects.consume(code);
			return completeAttributeName;
		}
		if (markdownSpace(code)) {
			effects.consume(code);
			return completeAttributeNameBefore;
		}
		return completeEnd(code);
	}
	function completeAttributeName(code) {
		if (code === 45 || code === 46 || code === 58 || code === 95 || asciiAlphanumeric(code)) {
			effects.consume(code);
			return completeAttributeName;
		}
		return completeAttributeNameAfter(code);
	}
	function completeAttributeNameAfter(code) {
		if (code === 61) {
			effects.consume(code);
			return completeAttributeValueBefore;
		}
		if (markdownSpace(code)) {
			effects.consume(code);
			return completeAttributeNameAfter;
		}
		return completeAttributeNameBefore(code);
	}
	function completeAttributeValueBefore(code) {
		if (code === null || code === 60 || code === 61 || code === 62 || code === 96) return nok(code);
		if (code === 34 || code === 39) {
			effects.consume(code);
			markerB = code;
			return completeAttributeValueQuoted;
		}
		if (markdownSpace(code)) {
			effects.consume(code);
			return completeAttributeValueBefore;
		}
		return completeAttributeValueUnquoted(code);
	}
	function completeAttributeValueQuoted(code) {
		if (code === markerB) {
			effects.consume(code);
			markerB = null;
			return completeAttributeValueQuotedAfter;
		}
		if (code === null || markdownLineEnding(code)) return nok(code);
		effects.consume(code);
		return completeAttributeValueQuoted;
	}
	function completeAttributeValueUnquoted(code) {
		if (code === null || code === 34 || code === 39 || code === 47 || code === 60 || code === 61 || code === 62 || code === 96 || markdownLineEndingOrSpace(code)) return completeAttributeNameAfter(code);
		effects.consume(code);
		return completeAttributeValueUnquoted;
	}
	function completeAttributeValueQuotedAfter(code) {
		if (code === 47 || code === 62 || markdownSpace(code)) return completeAttributeNameBefore(code);
		return nok(code);
	}
	function completeEnd(code) {
		if (code === 62) {
			effects.consume(code);
			return completeAfter;
		}
		return nok(code);
	}
	function completeAfter(code) {
		if (code === null || markdownLineEnding(code)) return continuation(code);
		if (markdownSpace(code)) {
			effects.consume(code);
			return completeAfter;
		}
		return nok(code);
	}
	function continuation(code) {
		if (code === 45 && marker === 2) {
			effects.consume(code);
			return continuationCommentInside;
		}
		if (code === 60 && marker === 1) {
			effects.consume(code);
			return continuationRawTagOpen;
		}
		if (code === 62 && marker === 4) {
			effects.consume(code);
			return continuationClose;
		}
		if (code === 63 && marker === 3) {
			effects.consume(code);
			return continuationDeclarationInside;
		}
		if (code === 93 && marker === 5) {
			effects.consume(code);
			return continuationCdataInside;
		}
		if (markdownLineEnding(code) && (marker === 6 || marker === 7)) {
			effects.exit("htmlFlowData");
			return effects.check(blankLineBefore, continuationAfter, continuationStart)(code);
		}
		if (code === null || markdownLineEnding(code)) {
			effects.exit("htmlFlowData");
			return continuationStart(code);
		}
		effects.consume(code);
		return continuation;
	}
	function continuationStart(code) {
		return effects.check(nonLazyContinuation, continuationStartNonLazy, continuationAfter)(code);
	}
	function continuationStartNonLazy(code) {
		effects.enter("lineEnding");
		effects.consume(code);
		effects.exit("lineEnding");
		return continuationBefore;
	}
	function continuationBefore(code) {
		if (code === null || markdownLineEnding(code)) return continuationStart(code);
		effects.enter("htmlFlowData");
		return continuation(code);
	}
	function continuationCommentInside(code) {
		if (code === 45) {
			effects.consume(code);
			return continuationDeclarationInside;
		}
		return continuation(code);
	}
	function continuationRawTagOpen(code) {
		if (code === 47) {
			effects.consume(code);
			buffer = "";
			return continuationRawEndTag;
		}
		return continuation(code);
	}
	function continuationRawEndTag(code) {
		if (code === 62) {
			const name = buffer.toLowerCase();
			if (htmlRawNames.includes(name)) {
				effects.consume(code);
				return continuationClose;
			}
			return continuation(code);
		}
		if (asciiAlpha(code) && buffer.length < 8) {
			effects.consume(code);
			buffer += String.fromCharCode(code);
			return continuationRawEndTag;
		}
		return continuation(code);
	}
	function continuationCdataInside(code) {
		if (code === 93) {
			effects.consume(code);
			return continuationDeclarationInside;
		}
		return continuation(code);
	}
	function continuationDeclarationInside(code) {
		if (code === 62) {
			effects.consume(code);
			return continuationClose;
		}
		if (code === 45 && marker === 2) {
			effects.consume(code);
			return continuationDeclarationInside;
		}
		return continuation(code);
	}
	function continuationClose(code) {
		if (code === null || markdownLineEnding(code)) {
			effects.exit("htmlFlowData");
			return continuationAfter(code);
		}
		effects.consume(code);
		return continuationClose;
	}
	function continuationAfter(code) {
		effects.exit("htmlFlow");
		return ok(code);
	}
}
function tokenizeBlankLineBefore(effects, ok, nok) {
	return start;
	function start(code) {
		effects.enter("lineEnding");
		effects.consume(code);
		effects.exit("lineEnding");
		return effects.attempt(blankLine, ok, nok);
	}
}
// node_modules/micromark-core-commonmark/lib/html-text.js
const htmlText = {
	name: "htmlText",
	tokenize: tokenizeHtmlText
};
function tokenizeHtmlText(effects, ok, nok) {
	const self = this;
	let marker;
	let index;
	let returnState;
	return start;
	function start(code) {
		effects.enter("htmlText");
		effects.enter("htmlTextData");
		effects.consume(code);
		return open;
	}
	function open(code) {
		if (code === 33) {
			effects.consume(code);
			return declarationOpen;
		}
		if (code === 47) {
			effects.consume(code);
			return tagCloseStart;
		}
		if (code === 63) {
			effects.consume(code);
			return instruction;
		}
		if (asciiAlpha(code)) {
			effects.consume(code);
			return tagOpen;
		}
		return nok(code);
	}
	function declarationOpen(code) {
		if (code === 45) {
			effects.consume(code);
			return commentOpenInside;
		}
		if (code === 91) {
			effects.consume(code);
			index = 0;
			return cdataOpenInside;
		}
		if (asciiAlpha(code)) {
			effects.consume(code);
			return declaration;
		}
		return nok(code);
	}
	function commentOpenInside(code) {
		if (code === 45) {
			effects.consume(code);
			return commentEnd;
		}
		return nok(code);
	}
	function comment(code) {
		if (code === null) return nok(code);
		if (code === 45) {
			effects.consume(code);
			return commentClose;
		}
		if (markdownLineEnding(code)) {
			returnState = comment;
			return lineEndingBefore(code);
		}
		effects.consume(code);
		return comment;
	}
	function commentClose(code) {
		if (code === 45) {
			effects.consume(code);
			return commentEnd;
		}
		return comment(code);
	}
	function commentEnd(code) {
		return code === 62 ? end(code) : code === 45 ? commentClose(code) : comment(code);
	}
	function cdataOpenInside(code) {
		if (code === "CDATA[".charCodeAt(index++)) {
			effects.consume(code);
			return index === 6 ? cdata : cdataOpenInside;
		}
		return nok(code);
	}
	function cdata(code) {
		if (code === null) return nok(code);
		if (code === 93) {
			effects.consume(code);
			return cdataClose;
		}
		if (markdownLineEnding(code)) {
			returnState = cdata;
			return lineEndingBefore(code);
		}
		effects.consume(code);
		return cdata;
	}
	function cdataClose(code) {
		if (code === 93) {
			effects.consume(code);
			return cdataEnd;
		}
		return cdata(code);
	}
	function cdataEnd(code) {
		if (code === 62) return end(code);
		if (code === 93) {
			effects.consume(code);
			return cdataEnd;
		}
		return cdata(code);
	}
	function declaration(code) {
		if (code === null || code === 62) return end(code);
		if (markdownLineEnding(code)) {
			returnState = declaration;
			return lineEndingBefore(code);
		}
		effects.consume(code);
		return declaration;
	}
	function instruction(code) {
		if (code === null) return nok(code);
		if (code === 63) {
			effects.consume(code);
			return instructionClose;
		}
		if (markdownLineEnding(code)) {
			returnState = instruction;
			return lineEndingBefore(code);
		}
		effects.consume(code);
		return instruction;
	}
	function instructionClose(code) {
		return code === 62 ? end(code) : instruction(code);
	}
	function tagCloseStart(code) {
		if (asciiAlpha(code)) {
			effects.consume(code);
			return tagClose;
		}
		return nok(code);
	}
	function tagClose(code) {
		if (code === 45 || asciiAlphanumeric(code)) {
			effects.consume(code);
			return tagClose;
		}
		return tagCloseBetween(code);
	}
	function tagCloseBetween(code) {
		if (markdownLineEnding(code)) {
			returnState = tagCloseBetween;
			return lineEndingBefore(code);
		}
		if (markdownSpace(code)) {
			effects.consume(code);
			return tagCloseBetween;
		}
		return end(code);
	}
	function tagOpen(code) {
		if (code === 45 || asciiAlphanumeric(code)) {
			effects.consume(code);
			return tagOpen;
		}
		if (code === 47 || code === 62 || markdownLineEndingOrSpace(code)) return tagOpenBetween(code);
		return nok(code);
	}
	function tagOpenBetween(code) {
		if (code === 47) {
			effects.consume(code);
			return end;
		}
		if (code === 58 || code === 95 || asciiAlpha(code)) {
			effects.consume(code);
			return tagOpenAttributeName;
		}
		if (markdownLineEnding(code)) {
			returnState = tagOpenBetween;
			return lineEndingBefore(code);
		}
		if (markdownSpace(code)) {
			effects.consume(code);
			return tagOpenBetween;
		}
		return end(code);
	}
	function tagOpenAttributeName(code) {
		if (code === 45 || code === 46 || code === 58 || code === 95 || asciiAlphanumeric(code)) {
			effects.consume(code);
			return tagOpenAttributeName;
		}
		return tagOpenAttributeNameAfter(code);
	}
	function tagOpenAttributeNameAfter(code) {
		if (code === 61) {
			effects.consume(code);
			return tagOpenAttributeValueBefore;
		}
		if (markdownLineEnding(code)) {
			returnState = tagOpenAttributeNameAfter;
			return lineEndingBefore(code);
		}
		if (markdownSpace(code)) {
			effects.consume(code);
			return tagOpenAttributeNameAfter;
		}
		return tagOpenBetween(code);
	}
	function tagOpenAttributeValueBefore(code) {
		if (code === null || code === 60 || code === 61 || code === 62 || code === 96) return nok(code);
		if (code === 34 || code === 39) {
			effects.consume(code);
			marker = code;
			return tagOpenAttributeValueQuoted;
		}
		if (markdownLineEnding(code)) {
			returnState = tagOpenAttributeValueBefore;
			return lineEndingBefore(code);
		}
		if (markdownSpace(code)) {
			effects.consume(code);
			return tagOpenAttributeValueBefore;
		}
		effects.consume(code);
		return tagOpenAttributeValueUnquoted;
	}
	function tagOpenAttributeValueQuoted(code) {
		if (code === marker) {
			effects.consume(code);
			marker = void 0;
			return tagOpenAttributeValueQuotedAfter;
		}
		if (code === null) return nok(code);
		if (markdownLineEnding(code)) {
			returnState = tagOpenAttributeValueQuoted;
			return lineEndingBefore(code);
		}
		effects.consume(code);
		return tagOpenAttributeValueQuoted;
	}
	function tagOpenAttributeValueUnquoted(code) {
		if (code === null || code === 34 || code === 39 || code === 60 || code === 61 || code === 96) return nok(code);
		if (code === 47 || code === 62 || markdownLineEndingOrSpace(code)) return tagOpenBetween(code);
		effects.consume(code);
		return tagOpenAttributeValueUnquoted;
	}
	function tagOpenAttributeValueQuotedAfter(code) {
		if (code === 47 || code === 62 || markdownLineEndingOrSpace(code)) return tagOpenBetween(code);
		return nok(code);
	}
	function end(code) {
		if (code === 62) {
			effects.consume(code);
			effects.exit("htmlTextData");
			effects.exit("htmlText");
			return ok;
		}
		return nok(code);
	}
	function lineEndingBefore(code) {
		effects.exit("htmlTextData");
		effects.enter("lineEnding");
		effects.consume(code);
		effects.exit("lineEnding");
		return lineEndingAfter;
	}
	function lineEndingAfter(code) {
		return markdownSpace(code) ? factorySpace(effects, lineEndingAfterPrefix, "linePrefix", self.parser.constructs.disable.null.includes("codeIndented") ? void 0 : 4)(code) : lineEndingAfterPrefix(code);
	}
	function lineEndingAfterPrefix(code) {
		effects.enter("htmlTextData");
		return returnState(code);
	}
}
// node_modules/micromark-core-commonmark/lib/label-end.js
const labelEnd = {
	name: "labelEnd",
	resolveAll: resolveAllLabelEnd,
	resolveTo: resolveToLabelEnd,
	tokenize: tokenizeLabelEnd
};
const resourceConstruct = { tokenize: tokenizeResource };
const referenceFullConstruct = { tokenize: tokenizeReferenceFull };
const referenceCollapsedConstruct = { tokenize: tokenizeReferenceCollapsed };
function resolveAllLabelEnd(events) {
	let index = -1;
	const newEvents = [];
	while (++index < events.length) {
		const token = events[index][1];
		newEvents.push(events[index]);
		if (token.type === "labelImage" || token.type === "labelLink" || token.type === "labelEnd") {
			const offset = token.type === "labelImage" ? 4 : 2;
			token.type = "data";
			index += offset;
		}
	}
	if (events.length !== newEvents.length) splice(events, 0, events.length, newEvents);
	return events;
}
function resolveToLabelEnd(events, context) {
	let index = events.length;
	let offset = 0;
	let open;
	let close;
	let media;
	while (index--) {
		const token = events[index][1];
		if (open) {
			if (token.type === "link" || token.type === "labelLink" && token._inactive) break;
			if (events[index][0] === "enter" && token.type === "labelLink") token._inactive = true;
		} else if (close) {
			if (events[index][0] === "enter" && (token.type === "labelImage" || token.type === "labelLink") && !token._balanced) {
				open = index;
				if (token.type !== "labelLink") {
					offset = 2;
					break;
				}
			}
		} else if (token.type === "labelEnd") close = index;
	}
	const group = {
		type: events[open][1].type === "labelLink" ? "link" : "image",
		start: { ...events[open][1].start },
		end: { ...events[events.length - 1][1].end }
	};
	const label = {
		type: "label",
		start: { ...events[open][1].start },
		end: { ...events[close][1].end }
	};
	const text = {
		type: "labelText",
		start: { ...events[open + offset + 2][1].end },
		end: { ...events[close - 2][1].start }
	};
	media = [[
		"enter",
		group,
		context
	], [
		"enter",
		label,
		context
	]];
	media = push(media, events.slice(open + 1, open + offset + 3));
	media = push(media, [[
		"enter",
		text,
		context
	]]);
	media = push(media, resolveAll(context.parser.constructs.insideSpan.null, events.slice(open + offset + 4, close - 3), context));
	media = push(media, [
		[
			"exit",
			text,
			context
		],
		events[close - 2],
		events[close - 1],
		[
			"exit",
			label,
			context
		]
	]);
	media = push(media, events.slice(close + 1));
	media = push(media, [[
		"exit",
		group,
		context
	]]);
	splice(events, open, events.length, media);
	return events;
}
function tokenizeLabelEnd(effects, ok, nok) {
	const self = this;
	const labelStarts = self._labelStarts;
	let labelStart;
	let defined;
	if (labelStarts) {
		while (labelStarts.length > 0 && labelStarts[labelStarts.length - 1]._balanced) labelStarts.pop();
		labelStart = labelStarts[labelStarts.length - 1];
	}
	return start;
	function start(code) {
		if (!labelStart) return nok(code);
		if (labelStart._inactive) return labelEndNok(code);
		defined = self.parser.defined.includes(normalizeIdentifier(self.sliceSerialize({
			start: labelStart.end,
			end: self.now()
		})));
		effects.enter("labelEnd");
		effects.enter("labelMarker");
		effects.consume(code);
		effects.exit("labelMarker");
		effects.exit("labelEnd");
		return after;
	}
	function after(code) {
		if (code === 40) return effects.attempt(resourceConstruct, labelEndOk, defined ? labelEndOk : labelEndNok)(code);
		if (code === 91) return effects.attempt(referenceFullConstruct, labelEndOk, defined ? referenceNotFull : labelEndNok)(code);
		return defined ? labelEndOk(code) : labelEndNok(code);
	}
	function referenceNotFull(code) {
		return effects.attempt(referenceCollapsedConstruct, labelEndOk, labelEndNok)(code);
	}
	function labelEndOk(code) {
		labelStarts.pop();
		return ok(code);
	}
	function labelEndNok(code) {
		labelStart._balanced = true;
		return nok(code);
	}
}
function tokenizeResource(effects, ok, nok) {
	return resourceStart;
	function resourceStart(code) {
		effects.enter("resource");
		effects.enter("resourceMarker");
		effects.consume(code);
		effects.exit("resourceMarker");
		return resourceBefore;
	}
	function resourceBefore(code) {
		return markdownLineEndingOrSpace(code) ? factoryWhitespace(effects, resourceOpen)(code) : resourceOpen(code);
	}
	function resourceOpen(code) {
		if (code === 41) return resourceEnd(code);
		return factoryDestination(effects, resourceDestinationAfter, resourceDestinationMissing, "resourceDestination", "resourceDestinationLiteral", "resourceDestinationLiteralMarker", "resourceDestinationRaw", "resourceDestinationString", 32)(code);
	}
	function resourceDestinationAfter(code) {
		return markdownLineEndingOrSpace(code) ? factoryWhitespace(effects, resourceBetween)(code) : resourceEnd(code);
	}
	function resourceDestinationMissing(code) {
		return nok(code);
	}
	function resourceBetween(code) {
		if (code === 34 || code === 39 || code === 40) return factoryTitle(effects, resourceTitleAfter, nok, "resourceTitle", "resourceTitleMarker", "resourceTitleString")(code);
		return resourceEnd(code);
	}
	function resourceTitleAfter(code) {
		return markdownLineEndingOrSpace(code) ? factoryWhitespace(effects, resourceEnd)(code) : resourceEnd(code);
	}
	function resourceEnd(code) {
		if (code === 41) {
			effects.enter("resourceMarker");
			effects.consume(code);
			effects.exit("resourceMarker");
			effects.exit("resource");
			return ok;
		}
		return nok(code);
	}
}
function tokenizeReferenceFull(effects, ok, nok) {
	const self = this;
	return referenceFull;
	function referenceFull(code) {
		return factoryLabel.call(self, effects, referenceFullAfter, referenceFullMissing, "reference", "referenceMarker", "referenceString")(code);
	}
	function referenceFullAfter(code) {
		return self.parser.defined.includes(normalizeIdentifier(self.sliceSerialize(self.events[self.events.length - 1][1]).slice(1, -1))) ? ok(code) : nok(code);
	}
	function referenceFullMissing(code) {
		return nok(code);
	}
}
function tokenizeReferenceCollapsed(effects, ok, nok) {
	return referenceCollapsedStart;
	function referenceCollapsedStart(code) {
		effects.enter("reference");
		effects.enter("referenceMarker");
		effects.consume(code);
		effects.exit("referenceMarker");
		return referenceCollapsedOpen;
	}
	function referenceCollapsedOpen(code) {
		if (code === 93) {
			effects.enter("referenceMarker");
			effects.consume(code);
			effects.exit("referenceMarker");
			effects.exit("reference");
			return ok;
		}
		return nok(code);
	}
}
// node_modules/micromark-core-commonmark/lib/label-start-image.js
const labelStartImage = {
	name: "labelStartImage",
	resolveAll: labelEnd.resolveAll,
	tokenize: tokenizeLabelStartImage
};
function tokenizeLabelStartImage(effects, ok, nok) {
	const self = this;
	let labelImage;
	return start;
	function start(code) {
		effects.enter("labelImage");
		effects.enter("labelImageMarker");
		effects.consume(code);
		effects.exit("labelImageMarker");
		return open;
	}
	function open(code) {
		if (code === 91) {
			effects.enter("labelMarker");
			effects.consume(code);
			effects.exit("labelMarker");
			labelImage = effects.exit("labelImage");
			return after;
		}
		return nok(code);
	}
	function after(code) {
		if (code === 94 && "_hiddenFootnoteSupport" in self.parser.constructs) return nok(code);
		self._labelStarts = self._labelStarts || [];
		self._labelStarts.push(labelImage);
		return ok(code);
	}
}
// node_modules/micromark-core-commonmark/lib/label-start-link.js
const labelStartLink = {
	name: "labelStartLink",
	resolveAll: labelEnd.resolveAll,
	tokenize: tokenizeLabelStartLink
};
function tokenizeLabelStartLink(effects, ok, nok) {
	const self = this;
	let labelLink;
	return start;
	function start(code) {
		effects.enter("labelLink");
		effects.enter("labelMarker");
		effects.consume(code);
		effects.exit("labelMarker");
		labelLink = effects.exit("labelLink");
		return after;
	}
	function after(code) {
		if (code === 94 && "_hiddenFootnoteSupport" in self.parser.constructs) return nok(code);
		self._labelStarts = self._labelStarts || [];
		self._labelStarts.push(labelLink);
		return ok(code);
	}
}
// node_modules/micromark-core-commonmark/lib/line-ending.js
const lineEnding = {
	name: "lineEnding",
	tokenize: tokenizeLineEnding
};
function tokenizeLineEnding(effects, ok) {
	return start;
	function start(code) {
		effects.enter("lineEnding");
		effects.consume(code);
		effects.exit("lineEnding");
		return factorySpace(effects, ok, "linePrefix");
	}
}
// node_modules/micromark-core-commonmark/lib/thematic-break.js
const thematicBreak = {
	name: "thematicBreak",
	tokenize: tokenizeThematicBreak
};
function tokenizeThematicBreak(effects, ok, nok) {
	let size = 0;
	let marker;
	return start;
	function start(code) {
		effects.enter("thematicBreak");
		return before(code);
	}
	function before(code) {
		marker = code;
		return atBreak(code);
	}
	function atBreak(code) {
		if (code === marker) {
			effects.enter("thematicBreakSequence");
			return sequence(code);
		}
		if (size >= 3 && (code === null || markdownLineEnding(code))) {
			effects.exit("thematicBreak");
			return ok(code);
		}
		return nok(code);
	}
	function sequence(code) {
		if (code === marker) {
			effects.consume(code);
			size++;
			return sequence;
		}
		effects.exit("thematicBreakSequence");
		return markdownSpace(code) ? factorySpace(effects, atBreak, "whitespace")(code) : atBreak(code);
	}
}
// node_modules/micromark-core-commonmark/lib/list.js
const list = {
	continuation: { tokenize: tokenizeListContinuation },
	exit: tokenizeListEnd,
	name: "list",
	tokenize: tokenizeListStart
};
const listItemPrefixWhitespaceConstruct = {
	partial: true,
	tokenize: tokenizeListItemPrefixWhitespace
};
const indentConstruct = {
	partial: true,
	tokenize: tokenizeIndent
};
function tokenizeListStart(effects, ok, nok) {
	const self = this;
	const tail = self.events[self.events.length - 1];
	let initialSize = tail && tail[1].type === "linePrefix" ? tail[2].sliceSerialize(tail[1], true).length : 0;
	let size = 0;
	return start;
	function start(code) {
		const kind = self.containerState.type || (code === 42 || code === 43 || code === 45 ? "listUnordered" : "listOrdered");
		if (kind === "listUnordered" ? !self.containerState.marker || code === self.containerState.marker : asciiDigit(code)) {
			if (!self.containerState.type) {
				self.containerState.type = kind;
				effects.enter(kind, { _container: true });
			}
			if (kind === "listUnordered") {
				effects.enter("listItemPrefix");
				return code === 42 || code === 45 ? effects.check(thematicBreak, nok, atMarker)(code) : atMarker(code);
			}
			if (!self.interrupt || code === 49) {
				effects.enter("listItemPrefix");
				effects.enter("listItemValue");
				return inside(code);
			}
		}
		return nok(code);
	}
	function inside(code) {
		if (asciiDigit(code) && ++size < 10) {
			effects.consume(code);
			return inside;
		}
		if ((!self.interrupt || size < 2) && (self.containerState.marker ? code === self.containerState.marker : code === 41 || code === 46)) {
			effects.exit("listItemValue");
			return atMarker(code);
		}
		return nok(code);
	}
	function atMarker(code) {
		effects.enter("listItemMarker");
		effects.consume(code);
		effects.exit("listItemMarker");
		self.containerState.marker = self.containerState.marker || code;
		return effects.check(blankLine, self.interrupt ? nok : onBlank, effects.attempt(listItemPrefixWhitespaceConstruct, endOfPrefix, otherPrefix));
	}
	function onBlank(code) {
		self.containerState.initialBlankLine = true;
		initialSize++;
		return endOfPrefix(code);
	}
	function otherPrefix(code) {
		if (markdownSpace(code)) {
			effects.enter("listItemPrefixWhitespace");
			effects.consume(code);
			effects.exit("listItemPrefixWhitespace");
			return endOfPrefix;
		}
		return nok(code);
	}
	function endOfPrefix(code) {
		self.containerState.size = initialSize + self.sliceSerialize(effects.exit("listItemPrefix"), true).length;
		return ok(code);
	}
}
function tokenizeListContinuation(effects, ok, nok) {
	const self = this;
	self.containerState._closeFlow = void 0;
	return effects.check(blankLine, onBlank, notBlank);
	function onBlank(code) {
		self.containerState.furtherBlankLines = self.containerState.furtherBlankLines || self.containerState.initialBlankLine;
		return factorySpace(effects, ok, "listItemIndent", self.containerState.size + 1)(code);
	}
	function notBlank(code) {
		if (self.containerState.furtherBlankLines || !markdownSpace(code)) {
			self.containerState.furtherBlankLines = void 0;
			self.containerState.initialBlankLine = void 0;
			return notInCurrentItem(code);
		}
		self.containerState.furtherBlankLines = void 0;
		self.containerState.initialBlankLine = void 0;
		return effects.attempt(indentConstruct, ok, notInCurrentItem)(code);
	}
	function notInCurrentItem(code) {
		self.containerState._closeFlow = true;
		self.interrupt = void 0;
		return factorySpace(effects, effects.attempt(list, ok, nok), "linePrefix", self.parser.constructs.disable.null.includes("codeIndented") ? void 0 : 4)(code);
	}
}
function tokenizeIndent(effects, ok, nok) {
	const self = this;
	return factorySpace(effects, afterPrefix, "listItemIndent", self.containerState.size + 1);
	function afterPrefix(code) {
		const tail = self.events[self.events.length - 1];
		return tail && tail[1].type === "listItemIndent" && tail[2].sliceSerialize(tail[1], true).length === self.containerState.size ? ok(code) : nok(code);
	}
}
function tokenizeListEnd(effects) {
	effects.exit(this.containerState.type);
}
function tokenizeListItemPrefixWhitespace(effects, ok, nok) {
	const self = this;
	return factorySpace(effects, afterPrefix, "listItemPrefixWhitespace", self.parser.constructs.disable.null.includes("codeIndented") ? void 0 : 5);
	function afterPrefix(code) {
		const tail = self.events[self.events.length - 1];
		return !markdownSpace(code) && tail && tail[1].type === "listItemPrefixWhitespace" ? ok(code) : nok(code);
	}
}
// node_modules/micromark-core-commonmark/lib/setext-underline.js
const setextUnderline = {
	name: "setextUnderline",
	resolveTo: resolveToSetextUnderline,
	tokenize: tokenizeSetextUnderline
};
function resolveToSetextUnderline(events, context) {
	const editMap = new EditMap();
	let index = events.length;
	let content;
	let text;
	let definition;
	while (index--) if (events[index][0] === "enter") {
		if (events[index][1].type === "content") {
			content = index;
			break;
		}
		if (events[index][1].type === "paragraph") text = index;
	} else {
		if (events[index][1].type === "content") editMap.add(index, 1, []);
		if (!definition && events[index][1].type === "definition") definition = index;
	}
	const heading = {
		type: "setextHeading",
		start: { ...events[content][1].start },
		end: { ...events[events.length - 1][1].end }
	};
	events[text][1].type = "setextHeadingText";
	if (definition) {
		editMap.add(text, 0, [[
			"enter",
			heading,
			context
		]]);
		editMap.add(definition + 1, 0, [[
			"exit",
			events[content][1],
			context
		]]);
		events[content][1].end = { ...events[definition][1].end };
	} else events[content][1] = heading;
	editMap.add(events.length, 0, [[
		"exit",
		heading,
		context
	]]);
	editMap.consume(events);
	return events;
}
function tokenizeSetextUnderline(effects, ok, nok) {
	const self = this;
	let marker;
	return start;
	function start(code) {
		let index = self.events.length;
		let paragraph;
		while (index--) if (self.events[index][1].type !== "lineEnding" && self.events[index][1].type !== "linePrefix" && self.events[index][1].type !== "content") {
			paragraph = self.events[index][1].type === "paragraph";
			break;
		}
		if (!self.parser.lazy[self.now().line] && (self.interrupt || paragraph)) {
			effects.enter("setextHeadingLine");
			marker = code;
			return before(code);
		}
		return nok(code);
	}
	function before(code) {
		effects.enter("setextHeadingLineSequence");
		return inside(code);
	}
	function inside(code) {
		if (code === marker) {
			effects.consume(code);
			return inside;
		}
		effects.exit("setextHeadingLineSequence");
		return markdownSpace(code) ? factorySpace(effects, after, "lineSuffix")(code) : after(code);
	}
	function after(code) {
		if (code === null || markdownLineEnding(code)) {
			effects.exit("setextHeadingLine");
			return ok(code);
		}
		return nok(code);
	}
}
// node_modules/micromark/lib/initialize/flow.js
const flow$1 = { tokenize: initializeFlow };
function initializeFlow(effects) {
	const self = this;
	const initial = effects.attempt(blankLine, atBlankEnding, effects.attempt(this.parser.constructs.flowInitial, afterConstruct, factorySpace(effects, effects.attempt(this.parser.constructs.flow, afterConstruct, effects.attempt(content, afterConstruct)), "linePrefix")));
	return initial;
	function atBlankEnding(code) {
		if (code === null) {
			effects.consume(code);
			return;
		}
		effects.enter("lineEndingBlank");
		effects.consume(code);
		effects.exit("lineEndingBlank");
		self.currentConstruct = void 0;
		return initial;
	}
	function afterConstruct(code) {
		if (code === null) {
			effects.consume(code);
			return;
		}
		effects.enter("lineEnding");
		effects.consume(code);
		effects.exit("lineEnding");
		self.currentConstruct = void 0;
		return initial;
	}
}
// node_modules/micromark/lib/initialize/text.js
const resolver = { resolveAll: createResolver() };
const string$1 = initializeFactory("string");
const text$1 = initializeFactory("text");
function initializeFactory(field) {
	return {
		resolveAll: createResolver(field === "text" ? resolveAllLineSuffixes : void 0),
		tokenize: initializeText
	};
	function initializeText(effects) {
		const self = this;
		const constructs = this.parser.constructs[field];
		const text = effects.attempt(constructs, start, notText);
		return start;
		function start(code) {
			return atBreak(code) ? text(code) : notText(code);
		}
		function notText(code) {
			if (code === null) {
				effects.consume(code);
				return;
			}
			effects.enter("data");
			effects.consume(code);
			return data;
		}
		function data(code) {
			if (atBreak(code)) {
				effects.exit("data");
				return text(code);
			}
			effects.consume(code);
			return data;
		}
		function atBreak(code) {
			if (code === null) return true;
			const list = constructs[code];
			let index = -1;
			if (list) while (++index < list.length) {
				const item = list[index];
				if (!item.previous || item.previous.call(self, self.previous)) return true;
			}
			return false;
		}
	}
}
function createResolver(extraResolver) {
	return resolveAllText;
	function resolveAllText(events, context) {
		let index = -1;
		let enter;
		while (++index <= events.length) if (enter === void 0) {
			if (events[index] && events[index][1].type === "data") {
				enter = index;
				index++;
			}
		} else if (!events[index] || events[index][1].type !== "data") {
			if (index !== enter + 2) {
				events[enter][1].end = events[index - 1][1].end;
				events.splice(enter + 2, index - enter - 2);
				index = enter + 2;
			}
			enter = void 0;
		}
		return extraResolver ? extraResolver(events, context) : events;
	}
}
function resolveAllLineSuffixes(events, context) {
	const editMap = new EditMap();
	let eventIndex = 0;
	while (++eventIndex <= events.length) if ((eventIndex === events.length || events[eventIndex][1].type === "lineEnding") && events[eventIndex - 1][1].type === "data") {
		const data = events[eventIndex - 1][1];
		const chunks = context.sliceStream(data);
		let index = chunks.length;
		let bufferIndex = -1;
		let size = 0;
		let tabs;
		while (index--) {
			const chunk = chunks[index];
			if (typeof chunk === "string") {
				bufferIndex = chunk.length;
				while (chunk.charCodeAt(bufferIndex - 1) === 32) {
					size++;
					bufferIndex--;
				}
				if (bufferIndex) break;
				bufferIndex = -1;
			} else if (chunk === -2) {
				tabs = true;
				size++;
			} else if (chunk === -1) {} else {
				index++;
				break;
			}
		}
		if (context._contentTypeTextTrailing && eventIndex === events.length) size = 0;
		if (size) {
			const token = {
				type: eventIndex === events.length || tabs || size < 2 ? "lineSuffix" : "hardBreakTrailing",
				start: {
					_bufferIndex: index ? bufferIndex : data.start._bufferIndex + bufferIndex,
					_index: data.start._index + index,
					line: data.end.line,
					column: data.end.column - size,
					offset: data.end.offset - size
				},
				end: { ...data.end }
			};
			data.end = { ...token.start };
			if (data.start.offset === data.end.offset) Object.assign(data, token);
			else editMap.add(eventIndex, 0, [[
				"enter",
				token,
				context
			], [
				"exit",
				token,
				context
			]]);
		}
		eventIndex++;
	}
	editMap.consume(events);
	return events;
}
// node_modules/micromark/lib/constructs.js
var constructs_exports = __exportAll({
	attentionMarkers: () => attentionMarkers,
	contentInitial: () => contentInitial,
	disable: () => disable,
	document: () => document,
	flow: () => flow,
	flowInitial: () => flowInitial,
	insideSpan: () => insideSpan,
	string: () => string,
	text: () => text
});
const document = {
	[42]: list,
	[43]: list,
	[45]: list,
	[48]: list,
	[49]: list,
	[50]: list,
	[51]: list,
	[52]: list,
	[53]: list,
	[54]: list,
	[55]: list,
	[56]: list,
	[57]: list,
	[62]: blockQuote
};
const contentInitial = { [91]: definition };
const flowInitial = {
	[-2]: codeIndented,
	[-1]: codeIndented,
	[32]: codeIndented
};
const flow = {
	[35]: headingAtx,
	[42]: thematicBreak,
	[45]: [setextUnderline, thematicBreak],
	[60]: htmlFlow,
	[61]: setextUnderline,
	[95]: thematicBreak,
	[96]: codeFenced,
	[126]: codeFenced
};
const string = {
	[38]: characterReference,
	[92]: characterEscape
};
const text = {
	[-5]: lineEnding,
	[-4]: lineEnding,
	[-3]: lineEnding,
	[33]: labelStartImage,
	[38]: characterReference,
	[42]: attention,
	[60]: [autolink, htmlText],
	[91]: labelStartLink,
	[92]: [hardBreakEscape, characterEscape],
	[93]: labelEnd,
	[95]: attention,
	[96]: codeText
};
const insideSpan = { null: [attention, resolver] };
const attentionMarkers = { null: [42, 95] };
const disable = { null: [] };
// node_modules/micromark/lib/create-tokenizer.js
function createTokenizer(parser, initialize, from) {
	let point = {
		_bufferIndex: -1,
		_index: 0,
		line: from && from.line || 1,
		column: from && from.column || 1,
		offset: from && from.offset || 0
	};
	const columnStart = {};
	const resolveAllConstructs = [];
	let chunks = [];
	let stack = [];
	const effects = {
		attempt: constructFactory(onsuccessfulconstruct),
		check: constructFactory(onsuccessfulcheck),
		consume,
		enter,
		exit,
		interrupt: constructFactory(onsuccessfulcheck, { interrupt: true })
	};
	const context = {
		code: null,
		containerState: {},
		defineSkip,
		events: [],
		now,
		parser,
		previous: null,
		sliceSerialize,
		sliceStream,
		write
	};
	let state = initialize.tokenize.call(context, effects);
	if (initialize.resolveAll) resolveAllConstructs.push(initialize);
	return context;
	function write(slice) {
		chunks = push(chunks, slice);
		main();
		if (chunks[chunks.length - 1] !== null) return [];
		addResult(initialize, 0);
		context.events = resolveAll(resolveAllConstructs, context.events, context);
		return context.events;
	}
	function sliceSerialize(token, expandTabs) {
		return serializeChunks(sliceStream(token), expandTabs);
	}
	function sliceStream(token) {
		return sliceChunks(chunks, token);
	}
	function now() {
		const { _bufferIndex, _index, line, column, offset } = point;
		return {
			_bufferIndex,
			_index,
			line,
			column,
			offset
		};
	}
	function defineSkip(value) {
		columnStart[value.line] = value.column;
		accountForPotentialSkip();
	}
	function main() {
		while (point._index < chunks.length) {
			const chunk = chunks[point._index];
			if (typeof chunk === "string") {
				const chunkIndex = point._index;
				if (point._bufferIndex < 0) point._bufferIndex = 0;
				while (point._index === chunkIndex && point._bufferIndex < chunk.length) go(chunk.charCodeAt(point._bufferIndex));
			} else go(chunk);
		}
	}
	function go(code) {
		state = state(code);
	}
	function consume(code) {
		if (markdownLineEnding(code)) {
			point.line++;
			point.column = 1;
			point.offset += code === -3 ? 2 : 1;
			accountForPotentialSkip();
		} else if (code !== -1) {
			point.column++;
			point.offset++;
		}
		if (point._bufferIndex < 0) point._index++;
		else {
			point._bufferIndex++;
			if (point._bufferIndex === chunks[point._index].length) {
				point._bufferIndex = -1;
				point._index++;
			}
		}
		context.previous = code;
	}
	function enter(type, fields) {
		const token = fields || {};
		token.type = type;
		token.start = now();
		context.events.push([
			"enter",
			token,
			context
		]);
		stack.push(token);
		return token;
	}
	function exit(type) {
		const token = stack.pop();
		token.end = now();
		context.events.push([
			"exit",
			token,
			context
		]);
		return token;
	}
	function onsuccessfulconstruct(construct, info) {
		addResult(construct, info.from);
	}
	function onsuccessfulcheck(_, info) {
		info.restore();
	}
	function constructFactory(onreturn, fields) {
		return hook;
		function hook(constructs, returnState, bogusState) {
			let listOfConstructs;
			let constructIndex;
			let currentConstruct;
			let info;
			return Array.isArray(constructs) ? handleListOfConstructs(constructs) : "tokenize" in constructs ? handleListOfConstructs([constructs]) : handleMapOfConstructs(constructs);
			function handleMapOfConstructs(map) {
				return start;
				function start(code) {
					const left = code !== null && map[code];
					const all = code !== null && map.null;
					return handleListOfConstructs([...Array.isArray(left) ? left : left ? [left] : [], ...Array.isArray(all) ? all : all ? [all] : []])(code);
				}
			}
			function handleListOfConstructs(list) {
				listOfConstructs = list;
				constructIndex = 0;
				if (list.length === 0) return bogusState;
				return handleConstruct(list[constructIndex]);
			}
			function handleConstruct(construct) {
				return start;
				function start(code) {
					info = store();
					currentConstruct = construct;
					if (!construct.partial) context.currentConstruct = construct;
					if (construct.name && context.parser.constructs.disable.null.includes(construct.name)) return nok(code);
					return construct.tokenize.call(fields ? Object.assign(Object.create(context), fields) : context, effects, ok, nok)(code);
				}
			}
			function ok(code) {
				onreturn(currentConstruct, info);
				return returnState;
			}
			function nok(code) {
				info.restore();
				if (++constructIndex < listOfConstructs.length) return handleConstruct(listOfConstructs[constructIndex]);
				return bogusState;
			}
		}
	}
	function addResult(construct, from) {
		if (construct.resolveAll && !resolveAllConstructs.includes(construct)) resolveAllConstructs.push(construct);
		if (construct.resolve) splice(context.events, from, context.events.length - from, construct.resolve(context.events.slice(from), context));
		if (construct.resolveTo) context.events = construct.resolveTo(context.events, context);
	}
	function store() {
		const startPoint = now();
		const startPrevious = context.previous;
		const startCurrentConstruct = context.currentConstruct;
		const startEventsIndex = context.events.length;
		const startStack = Array.from(stack);
		return {
			from: startEventsIndex,
			restore
		};
		function restore() {
			point = startPoint;
			context.previous = startPrevious;
			context.currentConstruct = startCurrentConstruct;
			context.events.length = startEventsIndex;
			stack = startStack;
			accountForPotentialSkip();
		}
	}
	function accountForPotentialSkip() {
		if (point.line in columnStart && point.column < 2) {
			point.column = columnStart[point.line];
			point.offset += columnStart[point.line] - 1;
		}
	}
}
function sliceChunks(chunks, token) {
	const startIndex = token.start._index;
	const startBufferIndex = token.start._bufferIndex;
	const endIndex = token.end._index;
	const endBufferIndex = token.end._bufferIndex;
	let view;
	if (startIndex === endIndex) view = [chunks[startIndex].slice(startBufferIndex, endBufferIndex)];
	else {
		view = chunks.slice(startIndex, endIndex);
		if (startBufferIndex > -1) {
			const head = view[0];
			if (typeof head === "string") view[0] = head.slice(startBufferIndex);
			else view.shift();
		}
		if (endBufferIndex > 0) view.push(chunks[endIndex].slice(0, endBufferIndex));
	}
	return view;
}
function serializeChunks(chunks, expandTabs) {
	let index = -1;
	const result = [];
	let atTab;
	while (++index < chunks.length) {
		const chunk = chunks[index];
		let value;
		if (typeof chunk === "string") value = chunk;
		else switch (chunk) {
			case -5:
				value = "\r";
				break;
			case -4:
				value = "\n";
				break;
			case -3:
				value = "\r\n";
				break;
			case -2:
				value = expandTabs ? " " : "	";
				break;
			case -1:
				if (!expandTabs && atTab) continue;
				value = " ";
				break;
			default: value = String.fromCharCode(chunk);
		}
		atTab = chunk === -2;
		result.push(value);
	}
	return result.join("");
}
// node_modules/micromark/lib/parse.js
function parse(options) {
	const parser = {
		constructs: combineExtensions([constructs_exports, ...(options || {}).extensions || []]),
		content: create(content$1),
		defined: [],
		document: create(document$1),
		flow: create(flow$1),
		lazy: {},
		string: create(string$1),
		text: create(text$1)
	};
	return parser;
	function create(initial) {
		return creator;
		function creator(from) {
			return createTokenizer(parser, initial, from);
		}
	}
}
// node_modules/micromark/lib/postprocess.js
function postprocess(events) {
	while (!subtokenize(events));
	return events;
}
// node_modules/micromark/lib/preprocess.js
const search = /[\0\t\n\r]/g;
function preprocess() {
	let column = 1;
	let buffer = "";
	let start = true;
	let atCarriageReturn;
	return preprocessor;
	function preprocessor(value, encoding, end) {
		value = buffer + (typeof value === "string" ? value.toString() : new TextDecoder(encoding || void 0).decode(value));
		const chunks = [];
		let startPosition = 0;
		buffer = "";
		if (start) {
			if (value.charCodeAt(0) === 65279) startPosition++;
			start = void 0;
		}
		while (startPosition < value.length) {
			search.lastIndex = startPosition;
			const match = search.exec(value);
			const endPosition = match && match.index !== void 0 ? match.index : value.length;
			const code = value.charCodeAt(endPosition);
			if (!match) {
				buffer = value.slice(startPosition);
				break;
			}
			if (code === 10 && startPosition === endPosition && atCarriageReturn) {
				chunks.push(-3);
				atCarriageReturn = void 0;
			} else {
				if (atCarriageReturn) {
					chunks.push(-5);
					atCarriageReturn = void 0;
				}
				if (startPosition < endPosition) {
					chunks.push(value.slice(startPosition, endPosition));
					column += endPosition - startPosition;
				}
				switch (code) {
					case 0:
						chunks.push(65533);
						column++;
						break;
					case 9: {
						const next = Math.ceil(column / 4) * 4;
						chunks.push(-2);
						while (column++ < next) chunks.push(-1);
						break;
					}
					case 10:
						chunks.push(-4);
						column = 1;
						break;
					default:
						atCarriageReturn = true;
						column = 1;
				}
			}
			startPosition = endPosition + 1;
		}
		if (end) {
			if (atCarriageReturn) chunks.push(-5);
			if (buffer) chunks.push(buffer);
			chunks.push(null);
		}
		return chunks;
	}
}
// node_modules/unist-util-stringify-position/lib/index.js
function stringifyPosition(value) {
	if (!value || typeof value !== "object") return "";
	if ("position" in value || "type" in value) return position(value.position);
	if ("start" in value || "end" in value) return position(value);
	if ("line" in value || "column" in value) return point$1(value);
	return "";
}
function point$1(point) {
	return index(point && point.line) + ":" + index(point && point.column);
}
function position(pos) {
	return point$1(pos && pos.start) + "-" + point$1(pos && pos.end);
}
function index(value) {
	return value && typeof value === "number" ? value : 1;
}
// node_modules/mdast-util-from-markdown/lib/index.js
const own$1 = {}.hasOwnProperty;
function fromMarkdown(value, encoding, options) {
	if (encoding && typeof encoding === "object") {
		options = encoding;
		encoding = void 0;
	}
	return compiler(options)(postprocess(parse(options).document().write(preprocess()(value, encoding, true))));
}
function compiler(options) {
	const config = {
		afterExit: [],
		beforeEnter: [],
		transforms: [],
		canContainEols: [
			"emphasis",
			"fragment",
			"heading",
			"paragraph",
			"strong"
		],
		enter: {
			autolink: opener(link),
			autolinkProtocol: onenterdata,
			autolinkEmail: onenterdata,
			atxHeading: opener(heading),
			blockQuote: opener(blockQuote),
			characterEscape: onenterdata,
			characterReference: onenterdata,
			codeFenced: opener(codeFlow),
			codeFencedFenceInfo: buffer,
			codeFencedFenceMeta: buffer,
			codeIndented: opener(codeFlow, buffer),
			codeText: opener(codeText, buffer),
			codeTextData: onenterdata,
			data: onenterdata,
			codeFlowValue: onenterdata,
			definition: opener(definition),
			definitionDestinationString: buffer,
			definitionLabelString: buffer,
			definitionTitleString: buffer,
			emphasis: opener(emphasis),
			hardBreakEscape: opener(hardBreak),
			hardBreakTrailing: opener(hardBreak),
			htmlFlow: opener(html, buffer),
			htmlFlowData: onenterdata,
			htmlText: opener(html, buffer),
			htmlTextData: onenterdata,
			image: opener(image),
			label: buffer,
			link: opener(link),
			listItem: opener(listItem),
			listItemValue: onenterlistitemvalue,
			listOrdered: opener(list, onenterlistordered),
			listUnordered: opener(list),
			paragraph: opener(paragraph),
			reference: onenterreference,
			referenceString: buffer,
			resourceDestinationString: buffer,
			resourceTitleString: buffer,
			setextHeading: opener(heading),
			strong: opener(strong),
			thematicBreak: opener(thematicBreak)
		},
		exit: {
			atxHeading: closer(),
			atxHeadingSequence: onexitatxheadingsequence,
			autolink: closer(),
			autolinkEmail: onexitautolinkemail,
			autolinkProtocol: onexitautolinkprotocol,
			blockQuote: closer(),
			characterEscapeValue: onexitdata,
			characterReferenceMarkerHexadecimal: onexitcharacterreferencemarker,
			characterReferenceMarkerNumeric: onexitcharacterreferencemarker,
			characterReferenceValue: onexitcharacterreferencevalue,
			characterReference: onexitcharacterreference,
			codeFenced: closer(onexitcodefenced),
			codeFencedFence: onexitcodefencedfence,
			codeFencedFenceInfo: onexitcodefencedfenceinfo,
			codeFencedFenceMeta: onexitcodefencedfencemeta,
			codeFlowValue: onexitdata,
			codeIndented: closer(onexitcodeindented),
			codeText: closer(onexitcodetext),
			codeTextData: onexitdata,
			data: onexitdata,
			definition: closer(),
			definitionDestinationString: onexitdefinitiondestinationstring,
			definitionLabelString: onexitdefinitionlabelstring,
			definitionTitleString: onexitdefinitiontitlestring,
			emphasis: closer(),
			hardBreakEscape: closer(onexithardbreak),
			hardBreakTrailing: closer(onexithardbreak),
			htmlFlow: closer(onexithtmlflow),
			htmlFlowData: onexitdata,
			htmlText: closer(onexithtmltext),
			htmlTextData: onexitdata,
			image: closer(onexitimage),
			label: onexitlabel,
			labelText: onexitlabeltext,
			lineEnding: onexitlineending,
			link: closer(onexitlink),
			listItem: closer(),
			listOrdered: closer(),
			listUnordered: closer(),
			paragraph: closer(),
			referenceString: onexitreferencestring,
			resourceDestinationString: onexitresourcedestinationstring,
			resourceTitleString: onexitresourcetitlestring,
			resource: onexitresource,
			setextHeading: closer(onexitsetextheading),
			setextHeadingLineSequence: onexitsetextheadinglinesequence,
			setextHeadingText: onexitsetextheadingtext,
			strong: closer(),
			thematicBreak: closer()
		}
	};
	configure(config, (options || {}).mdastExtensions || []);
	const data = {};
	return compile;
	function compile(events) {
		let tree = {
			type: "root",
			children: [],
			position: void 0
		};
		const context = {
			stack: [tree],
			tokenStack: [],
			config,
			enter,
			exit,
			buffer,
			resume,
			data
		};
		const listStack = [];
		const prepared = [];
		let index = -1;
		while (++index < events.length) {
			prepared.push(events[index]);
			if (events[index][1].type === "listOrdered" || events[index][1].type === "listUnordered") {
				if (events[index][0] === "enter") listStack.push(prepared.length - 1);
				else prepareList(prepared, listStack.pop());
			}
		}
		events = prepared;
		index = -1;
		while (++index < events.length) {
			const handler = config[events[index][0]];
			if (events[index][0] === "enter" && config.beforeEnter.length > 0) callListeners(config.beforeEnter, {
				...context,
				sliceSerialize: events[index][2].sliceSerialize
			}, events[index][1]);
			if (own$1.call(handler, events[index][1].type)) handler[events[index][1].type].call({
				...context,
				sliceSerialize: events[index][2].sliceSerialize
			}, events[index][1]);
			if (events[index][0] === "exit" && config.afterExit.length > 0) callListeners(config.afterExit, {
				...context,
				sliceSerialize: events[index][2].sliceSerialize
			}, events[index][1]);
		}
		if (context.tokenStack.length > 0) {
			const tail = context.tokenStack[context.tokenStack.length - 1];
			(tail[1] || defaultOnError).call(context, void 0, tail[0]);
		}
		tree.position = {
			start: point(events.length > 0 ? events[0][1].start : {
				line: 1,
				column: 1,
				offset: 0
			}),
			end: point(events.length > 0 ? events[events.length - 2][1].end : {
				line: 1,
				column: 1,
				offset: 0
			})
		};
		index = -1;
		while (++index < config.transforms.length) tree = config.transforms[index](tree) || tree;
		return tree;
	}
	function callListeners(listeners, context, token) {
		let index = -1;
		while (++index < listeners.length) listeners[index].call(context, token);
	}
	function prepareList(events, start) {
		const end = events.length - 1;
		let index = start - 1;
		let containerBalance = -1;
		let listSpread = false;
		let listItem;
		let lineIndex;
		let firstBlankLineIndex;
		let atMarker;
		const insertions = [];
		while (++index <= end) {
			const event = events[index];
			switch (event[1].type) {
				case "listUnordered":
				case "listOrdered":
				case "blockQuote":
					if (event[0] === "enter") containerBalance++;
					else containerBalance--;
					atMarker = void 0;
					break;
				case "lineEndingBlank":
					if (event[0] === "enter") {
						if (listItem && !atMarker && !containerBalance && !firstBlankLineIndex) firstBlankLineIndex = index;
						atMarker = void 0;
					}
					break;
				case "linePrefix":
				case "listItemValue":
				case "listItemMarker":
				case "listItemPrefix":
				case "listItemPrefixWhitespace": break;
				default: atMarker = void 0;
			}
			if (!containerBalance && event[0] === "enter" && event[1].type === "listItemPrefix" || containerBalance === -1 && event[0] === "exit" && (event[1].type === "listUnordered" || event[1].type === "listOrdered")) {
				if (listItem) {
					let tailIndex = index;
					lineIndex = void 0;
					while (tailIndex--) {
						const tailEvent = events[tailIndex];
						if (tailEvent[1].type === "lineEnding" || tailEvent[1].type === "lineEndingBlank") {
							if (tailEvent[0] === "exit") continue;
							if (lineIndex) {
								events[lineIndex][1].type = "lineEndingBlank";
								listSpread = true;
							}
							tailEvent[1].type = "lineEnding";
							lineIndex = tailIndex;
						} else if (tailEvent[1].type === "linePrefix" || tailEvent[1].type === "blockQuotePrefix" || tailEvent[1].type === "blockQuotePrefixWhitespace" || tailEvent[1].type === "blockQuoteMarker" || tailEvent[1].type === "listItemIndent") {} else break;
					}
					if (firstBlankLineIndex && (!lineIndex || firstBlankLineIndex < lineIndex)) listItem._spread = true;
					listItem.end = Object.assign({}, lineIndex ? events[lineIndex][1].start : event[1].end);
					insertions.push({
						at: lineIndex || index,
						event: [
							"exit",
							listItem,
							event[2]
						]
					});
				}
				if (event[1].type === "listItemPrefix") {
					const item = {
						type: "listItem",
						_spread: false,
						start: Object.assign({}, event[1].start),
						end: void 0
					};
					listItem = item;
					insertions.push({
						at: index,
						event: [
							"enter",
							item,
							event[2]
						]
					});
					firstBlankLineIndex = void 0;
					atMarker = true;
				}
			}
		}
		const listEvents = events.splice(start);
		let insertion = 0;
		index = -1;
		while (++index < listEvents.length) {
			while (insertion < insertions.length && insertions[insertion].at === start + index) events.push(insertions[insertion++].event);
			events.push(listEvents[index]);
		}
		events[start][1]._spread = listSpread;
	}
	function opener(create, and) {
		return open;
		function open(token) {
			enter.call(this, create(token), token);
			if (and) and.call(this, token);
		}
	}
	function buffer() {
		this.stack.push({
			type: "fragment",
			children: []
		});
	}
	function enter(node, token, errorHandler) {
		this.stack[this.stack.length - 1].children.push(node);
		this.stack.push(node);
		this.tokenStack.push([token, errorHandler || void 0]);
		node.position = {
			start: point(token.start),
			end: void 0
		};
	}
	function closer(and) {
		return close;
		function close(token) {
			if (and) and.call(this, token);
			exit.call(this, token);
		}
	}
	function exit(token, onExitError) {
		const node = this.stack.pop();
		const open = this.tokenStack.pop();
		if (!open) throw new Error("Cannot close `" + token.type + "` (" + stringifyPosition({
			start: token.start,
			end: token.end
		}) + "): it’s not open");
		if (open[0].type !== token.type) {
			if (onExitError) onExitError.call(this, token, open[0]);
			else (open[1] || defaultOnError).call(this, token, open[0]);
		}
		node.position.end = point(token.end);
	}
	function resume() {
		return toString(this.stack.pop());
	}
	function onenterlistordered() {
		this.data.expectingFirstListItemValue = true;
	}
	function onenterlistitemvalue(token) {
		if (this.data.expectingFirstListItemValue) {
			const ancestor = this.stack[this.stack.length - 2];
			ancestor.start = Number.parseInt(this.sliceSerialize(token), 10);
			this.data.expectingFirstListItemValue = void 0;
		}
	}
	function onexitcodefencedfenceinfo() {
		const data = this.resume();
		const node = this.stack[this.stack.length - 1];
		node.lang = data;
	}
	function onexitcodefencedfencemeta() {
		const data = this.resume();
		const node = this.stack[this.stack.length - 1];
		node.meta = data;
	}
	function onexitcodefencedfence() {
		if (this.data.flowCodeInside) return;
		this.buffer();
		this.data.flowCodeInside = true;
	}
	function onexitcodefenced() {
		const data = this.resume();
		const node = this.stack[this.stack.length - 1];
		node.value = data.replace(/^(\r?\n|\r)|(\r?\n|\r)$/g, "");
		this.data.flowCodeInside = void 0;
	}
	function onexitcodeindented() {
		const data = this.resume();
		const node = this.stack[this.stack.length - 1];
		node.value = data.replace(/(\r?\n|\r)$/g, "");
	}
	function onexitdefinitionlabelstring(token) {
		const label = this.resume();
		const node = this.stack[this.stack.length - 1];
		node.label = label;
		node.identifier = normalizeIdentifier(this.sliceSerialize(token)).toLowerCase();
	}
	function onexitdefinitiontitlestring() {
		const data = this.resume();
		const node = this.stack[this.stack.length - 1];
		node.title = data;
	}
	function onexitdefinitiondestinationstring() {
		const data = this.resume();
		const node = this.stack[this.stack.length - 1];
		node.url = data;
	}
	function onexitatxheadingsequence(token) {
		const node = this.stack[this.stack.length - 1];
		if (!node.depth) node.depth = this.sliceSerialize(token).length;
	}
	function onexitsetextheadingtext() {
		this.data.setextHeadingSlurpLineEnding = true;
	}
	function onexitsetextheadinglinesequence(token) {
		const node = this.stack[this.stack.length - 1];
		node.depth = this.sliceSerialize(token).codePointAt(0) === 61 ? 1 : 2;
	}
	function onexitsetextheading() {
		this.data.setextHeadingSlurpLineEnding = void 0;
	}
	function onenterdata(token) {
		const siblings = this.stack[this.stack.length - 1].children;
		let tail = siblings[siblings.length - 1];
		if (!tail || tail.type !== "text") {
			tail = text();
			tail.position = {
				start: point(token.start),
				end: void 0
			};
			siblings.push(tail);
		}
		this.stack.push(tail);
	}
	function onexitdata(token) {
		const tail = this.stack.pop();
		tail.value += this.sliceSerialize(token);
		tail.position.end = point(token.end);
	}
	function onexitlineending(token) {
		const context = this.stack[this.stack.length - 1];
		if (this.data.atHardBreak) {
			const tail = context.children[context.children.length - 1];
			tail.position.end = point(token.end);
			this.data.atHardBreak = void 0;
			return;
		}
		if (!this.data.setextHeadingSlurpLineEnding && config.canContainEols.includes(context.type)) {
			onenterdata.call(this, token);
			onexitdata.call(this, token);
		}
	}
	function onexithardbreak() {
		this.data.atHardBreak = true;
	}
	function onexithtmlflow() {
		const data = this.resume();
		const node = this.stack[this.stack.length - 1];
		node.value = data;
	}
	function onexithtmltext() {
		const data = this.resume();
		const node = this.stack[this.stack.length - 1];
		node.value = data;
	}
	function onexitcodetext() {
		const data = this.resume();
		const node = this.stack[this.stack.length - 1];
		node.value = data;
	}
	function onexitlink() {
		const node = this.stack[this.stack.length - 1];
		if (this.data.inReference) {
			const referenceType = this.data.referenceType || "shortcut";
			node.type += "Reference";
			node.referenceType = referenceType;
			delete node.url;
			delete node.title;
		} else {
			delete node.identifier;
			delete node.label;
		}
		this.data.referenceType = void 0;
	}
	function onexitimage() {
		const node = this.stack[this.stack.length - 1];
		if (this.data.inReference) {
			const referenceType = this.data.referenceType || "shortcut";
			node.type += "Reference";
			node.referenceType = referenceType;
			delete node.url;
			delete node.title;
		} else {
			delete node.identifier;
			delete node.label;
		}
		this.data.referenceType = void 0;
	}
	function onexitlabeltext(token) {
		const string = this.sliceSerialize(token);
		const ancestor = this.stack[this.stack.length - 2];
		ancestor.label = decodeString(string);
		ancestor.identifier = normalizeIdentifier(string).toLowerCase();
	}
	function onexitlabel() {
		const fragment = this.stack[this.stack.length - 1];
		const value = this.resume();
		const node = this.stack[this.stack.length - 1];
		this.data.inReference = true;
		if (node.type === "link") node.children = fragment.children;
		else node.alt = value;
	}
	function onexitresourcedestinationstring() {
		const data = this.resume();
		const node = this.stack[this.stack.length - 1];
		node.url = data;
	}
	function onexitresourcetitlestring() {
		const data = this.resume();
		const node = this.stack[this.stack.length - 1];
		node.title = data;
	}
	function onexitresource() {
		this.data.inReference = void 0;
	}
	function onenterreference() {
		this.data.referenceType = "collapsed";
	}
	function onexitreferencestring(token) {
		const label = this.resume();
		const node = this.stack[this.stack.length - 1];
		node.label = label;
		node.identifier = normalizeIdentifier(this.sliceSerialize(token)).toLowerCase();
		this.data.referenceType = "full";
	}
	function onexitcharacterreferencemarker(token) {
		this.data.characterReferenceType = token.type;
	}
	function onexitcharacterreferencevalue(token) {
		const data = this.sliceSerialize(token);
		const type = this.data.characterReferenceType;
		let value;
		if (type) {
			value = decodeNumericCharacterReference(data, type === "characterReferenceMarkerNumeric" ? 10 : 16);
			this.data.characterReferenceType = void 0;
		} else value = decodeNamedCharacterReference(data);
		const tail = this.stack[this.stack.length - 1];
		tail.value += value;
	}
	function onexitcharacterreference(token) {
		const tail = this.stack.pop();
		tail.position.end = point(token.end);
	}
	function onexitautolinkprotocol(token) {
		onexitdata.call(this, token);
		const node = this.stack[this.stack.length - 1];
		node.url = this.sliceSerialize(token);
	}
	function onexitautolinkemail(token) {
		onexitdata.call(this, token);
		const node = this.stack[this.stack.length - 1];
		node.url = "mailto:" + this.sliceSerialize(token);
	}
	function blockQuote() {
		return {
			type: "blockquote",
			children: [],
			position: void 0
		};
	}
	function codeFlow() {
		return {
			type: "code",
			lang: null,
			meta: null,
			value: "",
			position: void 0
		};
	}
	function codeText() {
		return {
			type: "inlineCode",
			value: "",
			position: void 0
		};
	}
	function definition() {
		return {
			type: "definition",
			identifier: "",
			label: null,
			title: null,
			url: "",
			position: void 0
		};
	}
	function emphasis() {
		return {
			type: "emphasis",
			children: [],
			position: void 0
		};
	}
	function heading() {
		return {
			type: "heading",
			depth: 0,
			children: [],
			position: void 0
		};
	}
	function hardBreak() {
		return {
			type: "break",
			position: void 0
		};
	}
	function html() {
		return {
			type: "html",
			value: "",
			position: void 0
		};
	}
	function image() {
		return {
			type: "image",
			title: null,
			url: "",
			alt: null,
			position: void 0
		};
	}
	function link() {
		return {
			type: "link",
			title: null,
			url: "",
			children: [],
			position: void 0
		};
	}
	function list(token) {
		return {
			type: "list",
			ordered: token.type === "listOrdered",
			start: null,
			spread: token._spread,
			children: [],
			position: void 0
		};
	}
	function listItem(token) {
		return {
			type: "listItem",
			spread: token._spread,
			checked: null,
			children: [],
			position: void 0
		};
	}
	function paragraph() {
		return {
			type: "paragraph",
			children: [],
			position: void 0
		};
	}
	function strong() {
		return {
			type: "strong",
			children: [],
			position: void 0
		};
	}
	function text() {
		return {
			type: "text",
			value: "",
			position: void 0
		};
	}
	function thematicBreak() {
		return {
			type: "thematicBreak",
			position: void 0
		};
	}
}
function point(d) {
	return {
		line: d.line,
		column: d.column,
		offset: d.offset
	};
}
function configure(combined, extensions) {
	let index = -1;
	while (++index < extensions.length) {
		const value = extensions[index];
		if (Array.isArray(value)) configure(combined, value);
		else extension(combined, value);
	}
}
function extension(combined, extension) {
	let key;
	for (key in extension) if (own$1.call(extension, key)) switch (key) {
		case "canContainEols": {
			const right = extension[key];
			if (right) combined[key].push(...right);
			break;
		}
		case "transforms": {
			const right = extension[key];
			if (right) combined[key].push(...right);
			break;
		}
		case "afterExit":
		case "beforeEnter": {
			const right = extension[key];
			if (right) combined[key].push(right);
			break;
		}
		case "enter":
		case "exit": {
			const right = extension[key];
			if (right) Object.assign(combined[key], right);
			break;
		}
	}
}
function defaultOnError(left, right) {
	if (left) throw new Error("Cannot close `" + left.type + "` (" + stringifyPosition({
		start: left.start,
		end: left.end
	}) + "): a different token (`" + right.type + "`, " + stringifyPosition({
		start: right.start,
		end: right.end
	}) + ") is open");
	throw new Error("Cannot close document, a token (`" + right.type + "`, " + stringifyPosition({
		start: right.start,
		end: right.end
	}) + ") is still open");
}
// node_modules/remark-parse/lib/index.js
function remarkParse(options) {
	const self = this;
	self.parser = parser;
	function parser(doc) {
		return fromMarkdown(doc, {
			...self.data("settings"),
			...options,
			extensions: self.data("micromarkExtensions") || [],
			mdastExtensions: self.data("fromMarkdownExtensions") || []
		});
	}
}
// node_modules/bail/index.js
function bail(error) {
	if (error) throw error;
}
// node_modules/is-plain-obj/index.js
var import_extend = __toESM(__commonJSMin(((exports, module) => {
	var hasOwn = Object.prototype.hasOwnProperty;
	var toStr = Object.prototype.toString;
	var defineProperty = Object.defineProperty;
	var gOPD = Object.getOwnPropertyDescriptor;
	var isArray = function isArray(arr) {
		if (typeof Array.isArray === "function") return Array.isArray(arr);
		return toStr.call(arr) === "[object Array]";
	};
	var isPlainObject = function isPlainObject(obj) {
		if (!obj || toStr.call(obj) !== "[object Object]") return false;
		var hasOwnConstructor = hasOwn.call(obj, "constructor");
		var hasIsPrototypeOf = obj.constructor && obj.constructor.prototype && hasOwn.call(obj.constructor.prototype, "isPrototypeOf");
		if (obj.constructor && !hasOwnConstructor && !hasIsPrototypeOf) return false;
		var key;
		for (key in obj);
		return typeof key === "undefined" || hasOwn.call(obj, key);
	};
	var setProperty = function setProperty(target, options) {
		if (defineProperty && options.name === "__proto__") defineProperty(target, options.name, {
			enumerable: true,
			configurable: true,
			value: options.newValue,
			writable: true
		});
		else target[options.name] = options.newValue;
	};
	var getProperty = function getProperty(obj, name) {
		if (name === "__proto__") {
			if (!hasOwn.call(obj, name)) return;
			else if (gOPD) return gOPD(obj, name).value;
		}
		return obj[name];
	};
	module.exports = function extend() {
		var options, name, src, copy, copyIsArray, clone;
		var target = arguments[0];
		var i = 1;
		var length = arguments.length;
		var deep = false;
		if (typeof target === "boolean") {
			deep = target;
			target = arguments[1] || {};
			i = 2;
		}
		if (target == null || typeof target !== "object" && typeof target !== "function") target = {};
		for (; i < length; ++i) {
			options = arguments[i];
			if (options != null) for (name in options) {
				src = getProperty(target, name);
				copy = getProperty(options, name);
				if (target !== copy) {
					if (deep && copy && (isPlainObject(copy) || (copyIsArray = isArray(copy)))) {
						if (copyIsArray) {
							copyIsArray = false;
							clone = src && isArray(src) ? src : [];
						} else clone = src && isPlainObject(src) ? src : {};
						setProperty(target, {
							name,
							newValue: extend(deep, clone, copy)
						});
					} else if (typeof copy !== "undefined") setProperty(target, {
						name,
						newValue: copy
					});
				}
			}
		}
		return target;
	};
}))(), 1);
function isPlainObject(value) {
	if (typeof value !== "object" || value === null) return false;
	const prototype = Object.getPrototypeOf(value);
	return (prototype === null || prototype === Object.prototype || Object.getPrototypeOf(prototype) === null) && !(Symbol.toStringTag in value) && !(Symbol.iterator in value);
}
// node_modules/trough/lib/index.js
function trough() {
	const fns = [];
	const pipeline = {
		run,
		use
	};
	return pipeline;
	function run(...values) {
		let middlewareIndex = -1;
		const callback = values.pop();
		if (typeof callback !== "function") throw new TypeError("Expected function as last argument, not " + callback);
		next(null, ...values);
		function next(error, ...output) {
			const fn = fns[++middlewareIndex];
			let index = -1;
			if (error) {
				callback(error);
				return;
			}
			while (++index < values.length) if (output[index] === null || output[index] === void 0) output[index] = values[index];
			values = output;
			if (fn) wrap(fn, next)(...output);
			else callback(null, ...output);
		}
	}
	function use(middelware) {
		if (typeof middelware !== "function") throw new TypeError("Expected `middelware` to be a function, not " + middelware);
		fns.push(middelware);
		return pipeline;
	}
}
function wrap(middleware, callback) {
	let called;
	return wrapped;
	function wrapped(...parameters) {
		const fnExpectsCallback = middleware.length > parameters.length;
		let result;
		if (fnExpectsCallback) parameters.push(done);
		try {
			result = middleware.apply(this, parameters);
		} catch (error) {
			const exception = error;
			if (fnExpectsCallback && called) throw exception;
			return done(exception);
		}
		if (!fnExpectsCallback) {
			if (result && result.then && typeof result.then === "function") result.then(then, done);
			else if (result instanceof Error) done(result);
			else then(result);
		}
	}
	function done(error, ...output) {
		if (!called) {
			called = true;
			callback(error, ...output);
		}
	}
	function then(value) {
		done(null, value);
	}
}
// node_modules/vfile-message/lib/index.js
var VFileMessage = class extends Error {
	constructor(causeOrReason, optionsOrParentOrPlace, origin) {
		super();
		if (typeof optionsOrParentOrPlace === "string") {
			origin = optionsOrParentOrPlace;
			optionsOrParentOrPlace = void 0;
		}
		let reason = "";
		let options = {};
		let legacyCause = false;
		if (optionsOrParentOrPlace) {
			if ("line" in optionsOrParentOrPlace && "column" in optionsOrParentOrPlace) options = { place: optionsOrParentOrPlace };
			else if ("start" in optionsOrParentOrPlace && "end" in optionsOrParentOrPlace) options = { place: optionsOrParentOrPlace };
			else if ("type" in optionsOrParentOrPlace) options = {
				ancestors: [optionsOrParentOrPlace],
				place: optionsOrParentOrPlace.position
			};
			else options = { ...optionsOrParentOrPlace };
		}
		if (typeof causeOrReason === "string") reason = causeOrReason;
		else if (!options.cause && causeOrReason) {
			legacyCause = true;
			reason = causeOrReason.message;
			options.cause = causeOrReason;
		}
		if (!options.ruleId && !options.source && typeof origin === "string") {
			const index = origin.indexOf(":");
			if (index === -1) options.ruleId = origin;
			else {
				options.source = origin.slice(0, index);
				options.ruleId = origin.slice(index + 1);
			}
		}
		if (!options.place && options.ancestors) {
			const parent = options.ancestors[options.ancestors.length - 1];
			if (parent) options.place = parent.position;
		}
		const start = options.place && "start" in options.place ? options.place.start : options.place;
		this.ancestors = options.ancestors || void 0;
		this.cause = options.cause || void 0;
		this.column = start ? start.column : void 0;
		this.fatal = void 0;
		this.file = "";
		this.message = reason;
		this.line = start ? start.line : void 0;
		this.name = stringifyPosition(options.place) || "1:1";
		this.place = options.place || void 0;
		this.reason = this.message;
		this.ruleId = options.ruleId || void 0;
		this.source = options.source || void 0;
		this.stack = legacyCause && options.cause && typeof options.cause.stack === "string" ? options.cause.stack : "";
		this.actual = void 0;
		this.expected = void 0;
		this.note = void 0;
		this.url = void 0;
	}
};
Object.defineProperties(VFileMessage.prototype, {
	file: {
		configurable: true,
		enumerable: true,
		value: "",
		writable: true
	},
	name: {
		configurable: true,
		enumerable: true,
		value: "",
		writable: true
	},
	reason: {
		configurable: true,
		enumerable: true,
		value: "",
		writable: true
	},
	message: {
		configurable: true,
		enumerable: true,
		value: "",
		writable: true
	},
	stack: {
		configurable: true,
		enumerable: true,
		value: "",
		writable: true
	},
	column: {
		configurable: true,
		enumerable: true,
		writable: true
	},
	line: {
		configurable: true,
		enumerable: true,
		writable: true
	},
	ancestors: {
		configurable: true,
		enumerable: true,
		writable: true
	},
	cause: {
		configurable: true,
		enumerable: true,
		writable: true
	},
	fatal: {
		configurable: true,
		enumerable: true,
		writable: true
	},
	place: {
		configurable: true,
		enumerable: true,
		writable: true
	},
	ruleId: {
		configurable: true,
		enumerable: true,
		writable: true
	},
	source: {
		configurable: true,
		enumerable: true,
		writable: true
	}
});
// node_modules/vfile/lib/minurl.shared.js
function isUrl(fileUrlOrPath) {
	return Boolean(fileUrlOrPath !== null && typeof fileUrlOrPath === "object" && "href" in fileUrlOrPath && fileUrlOrPath.href && "protocol" in fileUrlOrPath && fileUrlOrPath.protocol && fileUrlOrPath.auth === void 0);
}
// node_modules/vfile/lib/index.js
const order = [
	"history",
	"path",
	"basename",
	"stem",
	"extname",
	"dirname"
];
var VFile = class {
	constructor(value) {
		let options;
		if (!value) options = {};
		else if (isUrl(value)) options = { path: value };
		else if (typeof value === "string" || isUint8Array$1(value)) options = { value };
		else options = value;
		this.cwd = "cwd" in options ? "" : minproc.cwd();
		this.data = {};
		this.history = [];
		this.messages = [];
		this.value;
		this.map;
		this.result;
		this.stored;
		let index = -1;
		while (++index < order.length) {
			const field = order[index];
			if (field in options && options[field] !== void 0 && options[field] !== null) this[field] = field === "history" ? [...options[field]] : options[field];
		}
		let field;
		for (field in options) if (!order.includes(field)) this[field] = options[field];
	}
	get basename() {
		return typeof this.path === "string" ? minpath.basename(this.path) : void 0;
	}
	set basename(basename) {
		assertNonEmpty(basename, "basename");
		assertPart(basename, "basename");
		this.path = minpath.join(this.dirname || "", basename);
	}
	get dirname() {
		return typeof this.path === "string" ? minpath.dirname(this.path) : void 0;
	}
	set dirname(dirname) {
		assertPath(this.basename, "dirname");
		this.path = minpath.join(dirname || "", this.basename);
	}
	get extname() {
		return typeof this.path === "string" ? minpath.extname(this.path) : void 0;
	}
	set extname(extname) {
		assertPart(extname, "extname");
		assertPath(this.dirname, "extname");
		if (extname) {
			if (extname.codePointAt(0) !== 46) throw new Error("`extname` must start with `.`");
			if (extname.includes(".", 1)) throw new Error("`extname` cannot contain multiple dots");
		}
		this.path = minpath.join(this.dirname, this.stem + (extname || ""));
	}
	get path() {
		return this.history[this.history.length - 1];
	}
	set path(path) {
		if (isUrl(path)) path = urlToPath(path);
		assertNonEmpty(path, "path");
		if (this.path !== path) this.history.push(path);
	}
	get stem() {
		return typeof this.path === "string" ? minpath.basename(this.path, this.extname) : void 0;
	}
	set stem(stem) {
		assertNonEmpty(stem, "stem");
		assertPart(stem, "stem");
		this.path = minpath.join(this.dirname || "", stem + (this.extname || ""));
	}
	fail(causeOrReason, optionsOrParentOrPlace, origin) {
		const message = this.message(causeOrReason, optionsOrParentOrPlace, origin);
		message.fatal = true;
		throw message;
	}
	info(causeOrReason, optionsOrParentOrPlace, origin) {
		const message = this.message(causeOrReason, optionsOrParentOrPlace, origin);
		message.fatal = void 0;
		return message;
	}
	message(causeOrReason, optionsOrParentOrPlace, origin) {
		const message = new VFileMessage(causeOrReason, optionsOrParentOrPlace, origin);
		if (this.path) {
			message.name = this.path + ":" + message.name;
			message.file = this.path;
		}
		message.fatal = false;
		this.messages.push(message);
		return message;
	}
	toString(encoding) {
		if (this.value === void 0) return "";
		if (typeof this.value === "string") return this.value;
		return new TextDecoder(encoding || void 0).decode(this.value);
	}
};
function assertPart(part, name) {
	if (part && part.includes(minpath.sep)) throw new Error("`" + name + "` cannot be a path: did not expect `" + minpath.sep + "`");
}
function assertNonEmpty(part, name) {
	if (!part) throw new Error("`" + name + "` cannot be empty");
}
function assertPath(path, name) {
	if (!path) throw new Error("Setting `" + name + "` requires `path` to be set too");
}
function isUint8Array$1(value) {
	return Boolean(value && typeof value === "object" && "byteLength" in value && "byteOffset" in value);
}
// node_modules/unified/lib/callable-instance.js
const CallableInstance = (function(property) {
	const proto = this.constructor.prototype;
	const value = proto[property];
	const apply = function() {
		return value.apply(apply, arguments);
	};
	Object.setPrototypeOf(apply, proto);
	return apply;
});
// node_modules/unified/lib/index.js
const own = {}.hasOwnProperty;
const unified = new class Processor extends CallableInstance {
	constructor() {
		super("copy");
		this.Compiler = void 0;
		this.Parser = void 0;
		this.attachers = [];
		this.compiler = void 0;
		this.freezeIndex = -1;
		this.frozen = void 0;
		this.namespace = {};
		this.parser = void 0;
		this.transformers = trough();
	}
	copy() {
		const destination = new Processor();
		let index = -1;
		while (++index < this.attachers.length) {
			const attacher = this.attachers[index];
			destination.use(...attacher);
		}
		destination.data((0, import_extend.default)(true, {}, this.namespace));
		return destination;
	}
	data(key, value) {
		if (typeof key === "string") {
			if (arguments.length === 2) {
				assertUnfrozen("data", this.frozen);
				this.namespace[key] = value;
				return this;
			}
			return own.call(this.namespace, key) && this.namespace[key] || void 0;
		}
		if (key) {
			assertUnfrozen("data", this.frozen);
			this.namespace = key;
			return this;
		}
		return this.namespace;
	}
	freeze() {
		if (this.frozen) return this;
		const self = this;
		while (++this.freezeIndex < this.attachers.length) {
			const [attacher, ...options] = this.attachers[this.freezeIndex];
			if (options[0] === false) continue;
			if (options[0] === true) options[0] = void 0;
			const transformer = attacher.call(self, ...options);
			if (typeof transformer === "function") this.transformers.use(transformer);
		}
		this.frozen = true;
		this.freezeIndex = Number.POSITIVE_INFINITY;
		return this;
	}
	parse(file) {
		this.freeze();
		const realFile = vfile(file);
		const parser = this.parser || this.Parser;
		assertParser("parse", parser);
		return parser(String(realFile), realFile);
	}
	process(file, done) {
		const self = this;
		this.freeze();
		assertParser("process", this.parser || this.Parser);
		assertCompiler("process", this.compiler || this.Compiler);
		return done ? executor(void 0, done) : new Promise(executor);
		function executor(resolve, reject) {
			const realFile = vfile(file);
			const parseTree = self.parse(realFile);
			self.run(parseTree, realFile, function(error, tree, file) {
				if (error || !tree || !file) return realDone(error);
				const compileTree = tree;
				const compileResult = self.stringify(compileTree, file);
				if (looksLikeAValue(compileResult)) file.value = compileResult;
				else file.result = compileResult;
				realDone(error, file);
			});
			function realDone(error, file) {
				if (error || !file) reject(error);
				else if (resolve) resolve(file);
				else done(void 0, file);
			}
		}
	}
	processSync(file) {
		let complete = false;
		let result;
		this.freeze();
		assertParser("processSync", this.parser || this.Parser);
		assertCompiler("processSync", this.compiler || this.Compiler);
		this.process(file, realDone);
		assertDone("processSync", "process", complete);
		return result;
		function realDone(error, file) {
			complete = true;
			bail(error);
			result = file;
		}
	}
	run(tree, file, done) {
		assertNode(tree);
		this.freeze();
		const transformers = this.transformers;
		if (!done && typeof file === "function") {
			done = file;
			file = void 0;
		}
		return done ? executor(void 0, done) : new Promise(executor);
		function executor(resolve, reject) {
			const realFile = vfile(file);
			transformers.run(tree, realFile, realDone);
			function realDone(error, outputTree, file) {
				const resultingTree = outputTree || tree;
				if (error) reject(error);
				else if (resolve) resolve(resultingTree);
				else done(void 0, resultingTree, file);
			}
		}
	}
	runSync(tree, file) {
		let complete = false;
		let result;
		this.run(tree, file, realDone);
		assertDone("runSync", "run", complete);
		return result;
		function realDone(error, tree) {
			bail(error);
			result = tree;
			complete = true;
		}
	}
	stringify(tree, file) {
		this.freeze();
		const realFile = vfile(file);
		const compiler = this.compiler || this.Compiler;
		assertCompiler("stringify", compiler);
		assertNode(tree);
		return compiler(tree, realFile);
	}
	use(value, ...parameters) {
		const attachers = this.attachers;
		const namespace = this.namespace;
		assertUnfrozen("use", this.frozen);
		if (value === null || value === void 0) {} else if (typeof value === "function") addPlugin(value, parameters);
		else if (typeof value === "object") {
			if (Array.isArray(value)) addList(value);
			else addPreset(value);
		} else throw new TypeError("Expected usable value, not `" + value + "`");
		return this;
		function add(value) {
			if (typeof value === "function") addPlugin(value, []);
			else if (typeof value === "object") {
				if (Array.isArray(value)) {
					const [plugin, ...parameters] = value;
					addPlugin(plugin, parameters);
				} else addPreset(value);
			} else throw new TypeError("Expected usable value, not `" + value + "`");
		}
		function addPreset(result) {
			if (!("plugins" in result) && !("settings" in result)) throw new Error("Expected usable value but received an empty preset, which is probably a mistake: presets typically come with `plugins` and sometimes with `settings`, but this has neither");
			addList(result.plugins);
			if (result.settings) namespace.settings = (0, import_extend.default)(true, namespace.settings, result.settings);
		}
		function addList(plugins) {
			let index = -1;
			if (plugins === null || plugins === void 0) {} else if (Array.isArray(plugins)) while (++index < plugins.length) add(plugins[index]);
			else throw new TypeError("Expected a list of plugins, not `" + plugins + "`");
		}
		function addPlugin(plugin, parameters) {
			let index = -1;
			let entryIndex = -1;
			while (++index < attachers.length) if (attachers[index][0] === plugin) {
				entryIndex = index;
				break;
			}
			if (entryIndex === -1) attachers.push([plugin, ...parameters]);
			else if (parameters.length > 0) {
				let [primary, ...rest] = parameters;
				const currentPrimary = attachers[entryIndex][1];
				if (isPlainObject(currentPrimary) && isPlainObject(primary)) primary = (0, import_extend.default)(true, currentPrimary, primary);
				attachers[entryIndex] = [
					plugin,
					primary,
					...rest
				];
			}
		}
	}
}().freeze();
function assertParser(name, value) {
	if (typeof value !== "function") throw new TypeError("Cannot `" + name + "` without `parser`");
}
function assertCompiler(name, value) {
	if (typeof value !== "function") throw new TypeError("Cannot `" + name + "` without `compiler`");
}
function assertUnfrozen(name, frozen) {
	if (frozen) throw new Error("Cannot call `" + name + "` on a frozen processor.\nCreate a new processor first, by calling it: use `processor()` instead of `processor`.");
}
function assertNode(node) {
	if (!isPlainObject(node) || typeof node.type !== "string") throw new TypeError("Expected node, got `" + node + "`");
}
function assertDone(name, asyncName, complete) {
	if (!complete) throw new Error("`" + name + "` finished async. Use `" + asyncName + "` instead");
}
function vfile(value) {
	return looksLikeAVFile(value) ? value : new VFile(value);
}
function looksLikeAVFile(value) {
	return Boolean(value && typeof value === "object" && "message" in value && "messages" in value);
}
function looksLikeAValue(value) {
	return typeof value === "string" || isUint8Array(value);
}
function isUint8Array(value) {
	return Boolean(value && typeof value === "object" && "byteLength" in value && "byteOffset" in value);
}
// src/markdown/skeleton.ts
const TOO_DEEP = `Lists and quotes are nested past the limit of 64 levels.`;
const CONTAINER_MARK = /[ \t]*(?:>|(?:[-+*]|\d{1,9}[.)])(?=[ \t]|$))/y;
const SPACE = /[ \t]*/y;
const ONLY_PUNCTUATION = /^[-=_*|:> \t]*$/;
const THEMATIC_BREAK = /^[-_* \t]*$/;
const MAY_OPEN_BLOCK = /^(?:```|~~~|<(?!![a-z]))/i;
const HEADING = /^#{1,6}(?:[ \t]|$)/;
const ENDS_HTML = /-->|\?>|\]\]>|<\/(?:pre|script|style|textarea)>/i;
const KEPT_OF_A_RUN = 3;
function skeletonOf(lines, checkpoint) {
	const shapes = [];
	const shapeOfLine = new Uint32Array(lines.length);
	let run = 0;
	lines.forEach((line, index) => {
		if (index % 4096 === 0) checkpoint();
		const shape = shortened(line, lines[index + 1] ?? "", index + 1);
		run = shape !== void 0 && shape === shapes.at(-1) ? run + 1 : 0;
		if (run < KEPT_OF_A_RUN) shapes.push(shape ?? line);
		shapeOfLine[index] = shapes.length - 1;
	});
	return {
		shapes,
		shapeOfLine
	};
}
function endOfMarks(line, lineNumber) {
	let end = 0;
	for (let depth = 0;; depth++) {
		CONTAINER_MARK.lastIndex = end;
		if (!CONTAINER_MARK.test(line)) break;
		if (depth === 64) throw new Refusal(TOO_DEEP, lineNumber, end + 1);
		end = CONTAINER_MARK.lastIndex;
	}
	SPACE.lastIndex = end;
	SPACE.test(line);
	return SPACE.lastIndex;
}
function shortened(line, next, lineNumber) {
	if (THEMATIC_BREAK.test(line) && /^\s*(?:(?:-\s*){3}[-\s]*|(?:\*\s*){3}[*\s]*)$/.test(line)) return void 0;
	const start = endOfMarks(line, lineNumber);
	const text = line.slice(start);
	if (text === "") return /[^ \t>]/.test(line) ? void 0 : line.trimEnd();
	if (ONLY_PUNCTUATION.test(next) && next.includes("-") || ONLY_PUNCTUATION.test(text) || MAY_OPEN_BLOCK.test(text) || ENDS_HTML.test(text)) return void 0;
	return line.slice(0, start).replace(/\d+/g, (digits) => digits === "1" ? "1" : "2".repeat(digits.length)) + (HEADING.test(text) ? "# a" : "a");
}
// src/markdown/blocks.ts
const NO_ROLE = {
	kind: "none",
	opens: false,
	item: false,
	depth: 0
};
const WINDOW_LINES = 200;
const OPENING_LINES = 2;
const SHORTEST_SECTION = 4;
const MOST_OUTLINES = 2e3;
const LONGEST_KEPT = 8e3;
const outlines = new Map();
const INLINE_CONSTRUCTS = [...[
	"attention",
	"autolink",
	"characterEscape",
	"characterReference",
	"codeText",
	"definition"
], ...[
	"hardBreakEscape",
	"htmlText",
	"labelEnd",
	"labelStartImage",
	"labelStartLink"
]];
function rolesOf(lines, checkpoint, windowLines = WINDOW_LINES) {
	const { shapes, shapeOfLine } = skeletonOf(lines, checkpoint);
	const parse = parser(checkpoint);
	const roles = [];
	let context = [];
	const sizeAt = (start) => {
		const heading = shapes.slice(start + SHORTEST_SECTION, start + windowLines).indexOf("# a");
		return heading < 0 ? windowLines : SHORTEST_SECTION + heading + 1;
	};
	for (let size = sizeAt(0); roles.length < shapes.length;) {
		checkpoint();
		const start = roles.length;
		const text = [...context, ...shapes.slice(start, start + size)].join("\n");
		if (outlines.size === MOST_OUTLINES) outlines.clear();
		const outline = text.length > LONGEST_KEPT ? outlineOf(parse(text), text) : remembered(outlines, text, () => outlineOf(parse(text), text));
		if (outline.tooDeepAt !== void 0) throw new Refusal(TOO_DEEP, shapeOfLine.indexOf(start + outline.tooDeepAt - context.length) + 1);
		const own = outline.roles.slice(context.length);
		const isLast = start + size >= shapes.length;
		const isOneBlock = !isLast && outline.lastBlock <= context.length;
		let settled = isLast ? shapes.length - start : outline.lastBlock - context.length;
		if (isOneBlock) settled = own.findLastIndex((role) => role && role.kind !== "underline") - 1;
		if (isOneBlock && settled < OPENING_LINES) {
			size *= 4;
			continue;
		}
		for (let line = 0; line < settled; line++) roles.push(own[line] ?? NO_ROLE);
		if (!isOneBlock) context = outline.context;
		else if (outline.lastBlock === context.length) context = [...context, ...shapes.slice(start, start + OPENING_LINES)];
		size = sizeAt(roles.length);
	}
	return Array.from(shapeOfLine, (shape) => roles[shape] ?? NO_ROLE);
}
function parser(checkpoint) {
	const processor = unified().use(remarkParse).data("micromarkExtensions", [gfmTable(), {
		disable: { null: INLINE_CONSTRUCTS },
		document: { null: [{ tokenize: (_effects, _ok, nok) => {
			checkpoint();
			return nok;
		} }] }
	}]).data("fromMarkdownExtensions", [gfmTableFromMarkdown()]);
	return (text) => processor.parse(text);
}
function outlineOf(root, text) {
	const roles = [];
	let last = {
		line: 0,
		items: []
	};
	let tooDeepAt;
	const visit = (node, items, nesting) => {
		const first = firstLineOf(node);
		const end = (node.position?.end.line ?? 1) - 1;
		const assign = (kind, from, to) => {
			for (let line = from; line <= to; line++) roles[line] = {
				kind,
				opens: line === from,
				item: roles[line]?.item ?? false,
				depth: items.length
			};
		};
		if (first > last.line) last = {
			line: first,
			items
		};
		if (nesting > 64) {
			tooDeepAt ??= first;
			return;
		}
		switch (node.type) {
			case "root":
			case "list":
			case "blockquote":
				for (const child of node.children) visit(child, items, nesting + (node.type === "blockquote" ? 1 : 0));
				break;
			case "listItem":
				roles[first] = {
					...NO_ROLE,
					item: true,
					depth: items.length + 1
				};
				for (const child of node.children) visit(child, [...items, node], nesting + 1);
				break;
			case "paragraph":
				assign("text", first, end);
				break;
			case "heading":
				if (first === end) assign("heading", first, end);
				else {
					assign("text", first, end - 1);
					assign("underline", end, end);
				}
				break;
			case "table":
				for (const row of node.children) assign("row", firstLineOf(row), firstLineOf(row));
				break;
			case "html":
				assign(/^\s*<(?:pre|script|style|textarea)\b/i.test(node.value) ? "code" : "html", first, end);
				break;
			case "code": {
				const offset = node.position?.start.offset ?? 0;
				const isFenced = text.startsWith("```", offset) || text.startsWith("~~~", offset);
				if (node.lang?.toLowerCase() === "ears") assign("ears", first + 1, end);
				else assign(!isFenced && items.length > 0 ? "text" : "code", first, end);
				break;
			}
		}
	};
	visit(root, [], 0);
	const openers = new Map(last.items.map((item) => [firstLineOf(item), openerOf(item, text)]));
	return {
		roles,
		lastBlock: last.line,
		context: [...openers.values()],
		tooDeepAt
	};
}
function firstLineOf(node) {
	return (node.position?.start.line ?? 1) - 1;
}
function openerOf(item, text) {
	const offset = item.position?.start.offset ?? 0;
	const marker = /^[ \t]*\S+(?:[ \t]+(?=\S))?/.exec(text.slice(offset))?.[0] ?? "";
	const marks = text.slice(text.lastIndexOf("\n", offset) + 1, offset) + marker;
	return /\s$/.test(marks) ? `${marks}#` : `${marks} #`;
}
// src/markdown/hidden.ts
const FENCE = /^[\s>]*(?:(?:[-+*]|\d+[.)])\s+)?(`{3,}|~{3,})\s*(\S*)/;
const NO_LANGUAGE = /^(?:|te?xt|plain\w*|none|[ears]{3,5})$/i;
function hiddenLinesOf(lines, roles, passages, frontLines) {
	return [
		...lines.slice(0, frontLines).map((text, at) => ({
			line: at + 1,
			text,
			within: "front matter",
			opener: 1
		})),
		...codeIn(lines, roles),
		...passages.flatMap(commentsIn)
	];
}
function codeIn(lines, roles) {
	const blocks = [];
	lines.forEach((text, at) => {
		if (roles[at]?.kind !== "code") return;
		if (roles[at].opens) blocks.push({
			opener: at + 1,
			texts: []
		});
		blocks.at(-1)?.texts.push(text);
	});
	const isUnclosed = ([first = "", ...rest]) => {
		const marks = FENCE.exec(first)?.[1];
		return marks !== void 0 && !FENCE.exec(rest.findLast((text) => text.trim() !== "") ?? "")?.[1]?.startsWith(marks);
	};
	const isOutOfStep = isUnclosed(blocks.at(-1)?.texts ?? []);
	return blocks.flatMap(({ opener, texts }) => {
		const [, marks, language = ""] = FENCE.exec(texts[0] ?? "") ?? [];
		const opensAgain = (text, at) => at > 0 && marks !== void 0 && /^[a-z]/i.test(text.trim().replace(marks, "")) && text.trim().startsWith(marks);
		const fenced = isUnclosed(texts) ? "unclosed" : NO_LANGUAGE.test(language) ? "fence" : "code";
		const within = marks !== void 0 ? fenced : /^\s*</.test(texts[0] ?? "") ? "code" : "indent";
		const isSwallowed = marks !== void 0 && (isOutOfStep || texts.some(opensAgain));
		return texts.map((text, at) => ({
			line: opener + at,
			text,
			within,
			opener,
			isSwallowed
		}));
	});
}
function commentsIn(passage) {
	const comments = [];
	let isOpen = false;
	for (const { at, start, end } of passage.seams) {
		if (end - start < 3) continue;
		const from = positionOf(passage, at, "before");
		const text = typedBetween(passage.lines, from, positionOf(passage, at));
		if (!isOpen && !/<!--|^\s*(?:\/\/|#)/.test(text)) continue;
		if (!isOpen) comments.push([]);
		comments.at(-1)?.push({
			line: from.line,
			text
		});
		isOpen = (isOpen || text.includes("<!--")) && !text.includes("-->");
	}
	return comments.flatMap((comment) => {
		const isSwallowed = comment.slice(1).some(({ text }) => text.includes("<!--"));
		const opener = comment[0]?.line ?? 0;
		return comment.map(({ line, text }) => ({
			line,
			text: text.replace(/<!--|-->|^\s*(?:\/\/|#+)/g, ""),
			within: "comment",
			opener,
			isSwallowed
		}));
	});
}
// src/markdown/document.ts
const ONE_LINE = [0];
const TASK_BOX = /^\[[ xX]\][ \t]+/;
const QUOTE_MARKS = /^[ \t>]*/;
const OPERATOR_AND_NUMBER = /^[ \t]*(>|[+-](?= ))=? ?-?\d+(?:,\d{3})*(?:\.?$|, |\)| (?:and|or|is|[<>=!+-]=?) )/;
const ITEM_MARKER = /(?:[-+*]|\d+[.)])(?=[ \t>]*$)/;
function documentOf(path, lines, checkpoint) {
	const frontMatter = frontMatterOf(path, lines);
	const skipped = frontMatter ? frontMatter.place.endLine + 1 : 0;
	const body = lines.map((line, index) => index < skipped ? "" : withOrdinarySpaces(line));
	const file = {
		path,
		lines,
		body,
		checkpoint
	};
	const roles = rolesOf(body.map((line, index) => wrapsAtOperator(body, index) ? line.replace(/[>+-]/, "x") : line), checkpoint);
	refuseMergeMarks(lines, roles);
	const passages = [];
	for (let first = 0, end = 1; first < lines.length; first = end++) {
		const role = roles[first];
		if (!role || role.kind === "none" || role.kind === "code" || role.kind === "underline") continue;
		checkpoint();
		while (roles[end]?.kind === role.kind && !roles[end]?.opens) end++;
		if (role.kind === "row") for (const cell of cellsOf(file, first, role)) passages.push(cell);
		else if (role.kind === "heading") passages.push(headingOf(file, first, role));
		else {
			const passage = paragraphOf(file, {
				start: first,
				end
			}, role);
			const isTitle = roles[end]?.kind === "underline" && end === first + 1 && !/\b(?:shall|must)\b|["{]|\.$/i.test(passage.text);
			passages.push(isTitle ? {
				...passage,
				kind: "heading",
				level: lines[end]?.includes("=") ? 1 : 2
			} : passage);
		}
	}
	return {
		path,
		lines,
		passages,
		frontMatter,
		hidden: hiddenLinesOf(lines, roles, passages, skipped)
	};
}
function refuseMergeMarks(lines, roles) {
	const line = lines.findIndex((text, index) => /^(?:<{7}|>{7})(?: \S|$)/.test(text) && roles[index]?.kind !== "code" && (text.startsWith("<") || lines.includes("=======")));
	if (line >= 0) throw new Refusal("This is the mark of a merge that was not finished. Keep one version of the lines, and delete the marks.", line + 1);
}
function wrapsAtOperator(lines, index) {
	const operator = OPERATOR_AND_NUMBER.exec(lines[index] ?? "")?.[1];
	const previous = operator === void 0 ? "" : (lines[index - 1] ?? "").trim();
	return /\w/.test(previous.slice(-1)) && !previous.startsWith(operator ?? "") && !/^[#|`~]/.test(previous);
}
function withOrdinarySpaces(line) {
	if (!line.includes("\xA0")) return line;
	const indent = /^\s*(?:[-+*]|\d+[.)])\s/.test(line) ? 0 : line.search(/\S|$/);
	return line.slice(0, indent) + line.slice(indent).replaceAll("\xA0", " ");
}
function frontMatterOf(path, lines) {
	if (lines[0]?.trimEnd() !== "---") return void 0;
	const close = lines.findIndex((line, index) => index > 0 && line.trimEnd() === "---");
	const inside = lines.slice(1, Math.max(close, 1));
	const firstEntry = inside.find((line) => !/^\s*(?:#|$)/.test(line));
	if (close < 0 || firstEntry && !/^\s*(?:\{|["']?[\w$.-]+(?: \w+)?["']?\s*:)/.test(firstEntry)) return void 0;
	return {
		text: inside.join("\n"),
		place: {
			path,
			line: Math.min(2, close),
			endLine: close
		}
	};
}
function paragraphOf(file, { start, end }, role) {
	const margins = [];
	const starts = [];
	let marker;
	let length = 0;
	const typed = file.body.slice(start, end).map((line, row) => {
		if (row % 1024 === 1023) file.checkpoint();
		let margin = wrapsAtOperator(file.body, start + row) ? line.search(/\S/) : QUOTE_MARKS.exec(line)?.[0].length ?? 0;
		if (row === 0 && role.item) {
			margin = endOfMarks(line, start + 1);
			const box = TASK_BOX.exec(line.slice(margin))?.[0] ?? "";
			marker = `${ITEM_MARKER.exec(line.slice(0, margin))?.[0] ?? "-"} ${box}`.trim();
			margin += box.length;
		}
		const text = role.kind === "ears" && /^(?:```|~~~)/.test(line.slice(margin)) ? "" : line.slice(margin);
		margins.push(margin);
		starts.push(length);
		length += text.length + 1;
		return text;
	});
	const { path, lines, checkpoint } = file;
	const { text, seams, codeSpans } = undress(typed.join("\n"), {
		verbatim: role.kind === "ears",
		checkpoint
	});
	const { depth } = role;
	return {
		kind: "text",
		path,
		lines,
		line: start + 1,
		starts,
		margins,
		depth,
		marker,
		text,
		seams,
		codeSpans
	};
}
function headingOf(file, index, role) {
	const line = file.body[index] ?? "";
	const hashes = /(#+)[ \t]*/.exec(line);
	const start = (hashes?.index ?? 0) + (hashes?.[0].length ?? 0);
	return {
		...partOfLine(file, index, start, line.slice(start).replace(/ #+ *$/, ""), role),
		kind: "heading",
		level: hashes?.[1]?.length ?? 1
	};
}
function cellsOf(file, index, role) {
	const line = file.body[index] ?? "";
	const margin = endOfMarks(line, index + 1);
	const cells = [];
	let firstCell;
	let clauseStart;
	for (const match of line.slice(margin).replaceAll("\\|", "\\/").matchAll(/[^|\s][^|]*/g)) {
		const [start, end] = [margin + match.index, margin + match.index + match[0].trimEnd().length];
		file.checkpoint();
		let cell = partOfLine(file, index, start, line.slice(start, end), role, firstCell);
		if (!MODAL.test(cell.text)) clauseStart ??= CLAUSE_START.test(cell.text) ? start : void 0;
		else if (clauseStart !== void 0 && !CLAUSE_START.test(cell.text)) {
			cell = partOfLine(file, index, clauseStart, line.slice(clauseStart, end).replace(/(?<!\\)\|/g, " "), role, firstCell);
			while ((cells.at(-1)?.margins[0] ?? -1) >= clauseStart) cells.pop();
			clauseStart = void 0;
		}
		cells.push(cell);
		firstCell ??= cell.text;
	}
	return cells;
}
function partOfLine(file, index, margin, typed, { depth }, firstCell) {
	const { path, lines } = file;
	const { text, seams, codeSpans } = undress(typed, file);
	return {
		kind: "cell",
		path,
		lines,
		line: index + 1,
		starts: ONE_LINE,
		margins: [margin],
		depth,
		firstCell,
		text,
		seams,
		codeSpans
	};
}
// src/syntax/declared/mistyped.ts
const STAND_INS = {
	Guarantee: /^(?:ensure|make sure|promise|prove)$/i,
	Assume: /^(?:suppose|presume)$/i
};
const SHAPE_OF_A_DECLARATION = /^(?:\w+ ){1,2}\w+ ?:? ?(?:Bool|(?:Int|Number) \S+\.\.\S+|[A-Z]\w*)[^"“\n]{0,30} (?:phrase|action|as) ["“]|^\w+ [A-Z]\w* ?\{.*,/;
const SHAPE_OF_AN_INCLUDE = /^(\w+):?[ \t]+["“'<]?([^\s"”'<>]+\.md)["”'>]?[ \t.]*$/m;
function looseIncludeAt(text, offset) {
	const [line = ""] = text.slice(offset, offset + 300).split("\n", 1);
	const [, keyword = "", target] = SHAPE_OF_AN_INCLUDE.exec(line) ?? [];
	if (target === void 0 || (0, import_fastest_levenshtein.distance)(keyword.toLowerCase(), "include") > 2 && !/^import$/i.test(keyword)) return void 0;
	const fix = {
		start: offset,
		end: offset + line.length,
		text: `include "${target}"`
	};
	return {
		target,
		fault: {
			offset,
			message: `An include reads ${fix.text}.`,
			fix
		}
	};
}
function mistypedStatement(text, { start, from, end }, hasId) {
	const include = looseIncludeAt(text, start);
	if (include) return include.fault;
	if (SHAPE_OF_A_DECLARATION.test(text.slice(start, end))) {
		const { syntax } = parseDeclaration(text, start);
		return syntax.kind === "broken" ? syntax.fault : void 0;
	}
	const [, word = "", that] = /^(make sure|\w+)(\s+that\b)?/i.exec(text.slice(from, end)) ?? [];
	const isAsserted = that !== void 0 || /^\W*[AG]-?\d/.test(text.slice(start, from));
	const isSlip = (keyword) => /[^s]$/i.test(word) && (0, import_fastest_levenshtein.distance)(word.toLowerCase(), keyword.toLowerCase()) <= 2;
	const [keyword] = Object.entries(STAND_INS).find(([it, standIn]) => isSlip(it) || standIn.test(word)) ?? [];
	if (keyword === void 0 || !isAsserted || keyword.toLowerCase() === word.toLowerCase()) return void 0;
	const fix = {
		start: from,
		end: from + word.length,
		text: keyword
	};
	return hasId || isSlip(keyword) ? {
		offset: from,
		message: `Write "${keyword}" in place of ${quoted(word)}.`,
		fix
	} : void 0;
}
// src/syntax/accounting.ts
const GOES_ON = /^(?:and|or|but|unless|except|until|provided|only|when|while|if)\s/i;
const QUALIFIES = /^(?:unless|except (?:when|while|if)|only (?:when|while|if))\s/i;
const ASSERTS = /^(?:(?=\S{0,60}\d)\S{1,60}\s+)?(?:we\s+)?guarantees?\s+that\b/i;
const OTHER_VERB = /\b(?:will|can|(?:needs?|has|have|is required|are required) to|never|always|does not|doesn['’]t)\b/i;
const ABOUT_THE_ID$1 = /^(?:and|or|to|is|was|has|see|moved|[^\s]+(?: \S+)?$)/i;
const SHAPE = "Write it as \"When CONDITION, the SYSTEM shall RESPONSE\", or take away its id.";
function accountFor(document, ledger, checkpoint) {
	const [remarks, mistakes] = [[], []];
	const leftovers = [...leftoversOf(document.passages, ledger, checkpoint)];
	const retirementOf = retirementIn(document.passages);
	const isMissed = missedIds(ledger.ids, leftovers);
	for (const leftover of leftovers) {
		const { passage, start, end } = leftover;
		const verdict = verdictOn(leftover, ledger, isMissed);
		if (verdict === "prose") continue;
		const about = {
			place: placeOf$1(passage, leftover),
			sentence: oneLine$1(passage.text.slice(start, end))
		};
		const reason = retirementOf(passage, leftover);
		if (reason !== void 0) remarks.push({
			kind: "retired",
			...about,
			reason
		});
		else if (verdict === "unread") remarks.push({
			kind: "unread",
			...about
		});
		else mistakes.push(mistakeOf(passage, {
			...verdict,
			isTolerable: true
		}));
	}
	for (const hidden of document.hidden) {
		checkpoint();
		const found = accountForHidden(document, hidden, ledger);
		if (found && "kind" in found) remarks.push(found);
		else if (found) mistakes.push(found);
	}
	return {
		remarks,
		mistakes
	};
}
function* leftoversOf(passages, { taken }, checkpoint) {
	const surroundings = new Surroundings();
	let last;
	for (const [index, passage] of passages.entries()) {
		const { text, kind } = passage;
		const given = surroundings.enter(passage);
		const ranges = (taken.get(passage) ?? []).toSorted((a, b) => a.start - b.start);
		let at = opensNote(passage) ? endOfNote(text) : 0;
		let borrowed = ranges.length === 0 && (given?.positional || kind === "cell") ? given?.id : void 0;
		for (const range of [...ranges, {
			start: text.length,
			end: text.length
		}]) {
			const gap = {
				start: skipSpace(text, at),
				end: range.start
			};
			const words = gap.start < gap.end ? new Excerpt(text.slice(gap.start, gap.end), unquoted(passage, gap)) : void 0;
			for (const sentence of words ? sentencesOf(words, 0, checkpoint) : []) {
				const [start, from, end] = [
					sentence.start + gap.start,
					sentence.words.start + gap.start,
					sentence.end + gap.start
				];
				const follows = last && kind === "text" && passage.line <= last.endLine + 2 ? last.text : void 0;
				const isAmongRequirements = () => start === 0 && standsAmongRequirements(passages, index);
				const id = sentence.id ?? borrowed;
				yield {
					passage,
					start,
					from,
					end,
					bare: unquoted(passage, {
						start: from,
						end
					}),
					id,
					follows,
					isAmongRequirements
				};
				last = borrowed = void 0;
			}
			if (range.end > range.start) last = startsDeclaration(text, range.start) ? void 0 : {
				text: text.slice(range.start, range.end),
				endLine: placeOf$1(passage, range).endLine
			};
			at = Math.max(at, range.end);
		}
	}
}
function missedIds(ids, leftovers) {
	const balance = new Map();
	for (const id of ids) balance.set(seriesOf(id), (balance.get(seriesOf(id)) ?? 0) + 1);
	for (const id of new Set(leftovers.map((it) => it.id))) {
		const count = id === void 0 || ids.has(id) ? void 0 : balance.get(seriesOf(id));
		if (id !== void 0 && count !== void 0) balance.set(seriesOf(id), count - 1);
	}
	return (id, isLikely) => !ids.has(id) && (balance.get(seriesOf(id)) ?? -1e400) >= (isLikely ? -Number.MAX_VALUE : 0);
}
function verdictOn(leftover, ledger, isMissed) {
	const { passage, start, from, end, bare, id, follows } = leftover;
	const whole = passage.text.slice(start, end);
	if (isTemplate({ text: whole }) || PRIORITY.test(bare)) return "prose";
	if (passage.kind === "heading") {
		const isRule = id === void 0 ? CLAUSE_START.test(bare) && /\bshall\b/i.test(bare) : opensSentence(bare, 0);
		return ledger.isStrict && isRule && STRONG_VERB.test(whole) ? "unread" : "prose";
	}
	const mistyped = ledger.declares ? mistypedStatement(passage.text, leftover, id !== void 0) : void 0;
	if (mistyped) return mistyped;
	if (STRONG_VERB.test(unquoted(passage, leftover)) || ASSERTS.test(whole)) return "unread";
	if (ledger.isStrict && follows !== void 0 && !whole.endsWith(":") && (follows.endsWith(".") ? QUALIFIES : GOES_ON).test(whole)) return "unread";
	if (ledger.isStrict && /^(?:\S+ )?(?:we assume|assuming|assumes?)\s/i.test(whole) && id !== void 0) return "unread";
	const isLikely = BAN.test(bare) || OTHER_VERB.test(bare) || CLAUSE_START.test(bare);
	if (id !== void 0 && isMissed(id, isLikely) && !ABOUT_THE_ID$1.test(bare) && !USER_STORY.test(bare) && !whole.endsWith(":")) return ledger.isStrict && from > start && !/^\d/.test(id) && !/^the\s/i.test(bare) ? {
		offset: from,
		message: `${id} is numbered like a requirement, and has no "shall". ${SHAPE}`
	} : "unread";
	return BAN.test(bare) && !whole.endsWith("?") && leftover.isAmongRequirements() ? "unread" : "prose";
}
const CAUSES = {
	code: "is in a block of code",
	fence: "is in a fence that is not marked \"ears\"",
	unclosed: "follows a fence that is never closed",
	indent: "is indented so far that Markdown takes it for code",
	comment: "is in a comment",
	"front matter": "is in the front matter"
};
function accountForHidden({ path, lines }, hidden, ledger) {
	const { line, within, opener, isSwallowed } = hidden;
	if (within === "code" && !isSwallowed) return void 0;
	const sentence = oneLine$1(undress(hidden.text.replace(/^[\s>|]*(?:(?:[-+*]|\d+[.)])\s+)?/, "").slice(0, 3e3)).text);
	const id = leadingId(sentence.replace(" |", ":"));
	const isNumbered = id !== void 0 && (STRONG_VERB.test(sentence) || /^(?:assume|guarantee)\b/i.test(sentence.slice(id.end)));
	const isDeclaration = certainlyDeclares(sentence, 0);
	const isRule = within !== "front matter" && /^\p{L}/u.test(sentence) && /\b(?:[Ss]hall|SHALL|MUST)\b/.test(sentence);
	if (!(isNumbered || isDeclaration || isRule) || isTemplate({ text: sentence })) return void 0;
	const cause = isSwallowed && within !== "unclosed" ? `is swallowed by what line ${opener} opens and does not close` : CAUSES[within];
	const isDeliberate = within === "comment" && !isSwallowed || within === "unclosed" || within === "front matter";
	if (!(ledger.declares && !isDeliberate && (isDeclaration || isNumbered && !ledger.ids.has(id.id)))) return {
		kind: "unread",
		place: {
			path,
			line,
			endLine: line
		},
		sentence,
		cause: `It ${cause}.`
	};
	const first = lines[opener - 1] ?? "";
	const mended = within === "comment" ? `${first.replace(/\s*-*>?\s*$/, "")} -->` : first.replace(/([`~])[^`~]*$/, "$1ears");
	const fix = within === "indent" ? {
		line,
		endLine: line,
		text: hidden.text.trimStart()
	} : within === "comment" === isSwallowed ? {
		line: opener,
		endLine: opener,
		text: mended
	} : void 0;
	return {
		path,
		line,
		column: 1,
		message: `${quoted(sentence)} is not read, because it ${cause}. If it is only an example, put it in a "markdown" fence.`,
		fix,
		isTolerable: true
	};
}
// src/syntax/declared/outline.ts
const BOUNDARY = /\n|[.!?;][ \t]+/g;
const LABEL = new RegExp(`[${LETTERS} -]{1,30}:\\s+(?=(?:while|when|if|where|the)\\b)`, "iy");
const LEAD_IN = /^(?:while|when|if|where|unless)\s[^]{1,400}:\s*$/i;
const MISTYPED_VERB = /\b(?:will|shal|shalll|sahll|shlal|mustn|shan|shouldn)\b/i;
const ABOUT_THE_ID = /^(?:and|or|to|is|was|has|shall|must)\b/i;
function declaresNames({ passages }, checkpoint) {
	return passages.some(({ kind, text }) => {
		if (kind === "heading") return false;
		for (let at = skipSpace(text, 0); at < text.length; at = skip(/[^\n]*\s*/y, text, at)) {
			checkpoint();
			if (certainlyDeclares(text, at)) return true;
		}
		return false;
	});
}
function entriesOf({ passages }, checkpoint) {
	const entries = [];
	const surroundings = new Surroundings();
	const retirementOf = retirementIn(passages);
	let leadIns = [];
	let owner;
	for (const passage of passages) {
		let given = surroundings.enter(passage);
		const { text, depth } = passage;
		if (leadIns.length > 0) leadIns = leadIns.filter((leadIn) => leadIn.passage.depth < depth);
		if (passage.kind === "heading") {
			owner = void 0;
			continue;
		}
		let at = skipSpace(text, 0);
		if (opensNote(passage)) {
			at = endOfNote(text);
			owner?.notes.push(noteOf(passage, at));
		} else if (owner && at < text.length && depth <= owner.passage.depth && passage.line > owner.passage.line) owner = void 0;
		while (at < text.length) {
			const { entry, end } = entryAt(passage, at, given, leadIns, checkpoint);
			const isRetired = entry && entry.kind !== "declaration" && retirementOf(passage, {
				...entry,
				end: at + text.slice(at, end).trimEnd().length
			});
			if (entry && !isRetired) {
				entries.push(entry);
				if (entry.kind === "declaration" || !entry.isTentative || !owner) owner = entry;
				if (entry.kind === "requirement" && !entry.isTentative && /;\s*$/.test(text.slice(at, end))) given = {
					...entry,
					line: passage.line
				};
			} else if (!entry && end === text.length && LEAD_IN.test(text.slice(at))) leadIns = [...leadIns, {
				passage,
				start: at,
				end: text.lastIndexOf(":")
			}];
			at = skipSpace(text, end);
		}
	}
	return entries;
}
function entryAt(passage, start, given, leadIns, checkpoint) {
	checkpoint();
	const { text } = passage;
	if (startsDeclaration(text, start)) {
		const { syntax, end } = parseDeclaration(text, start);
		return {
			entry: {
				kind: "declaration",
				passage,
				start,
				end,
				syntax,
				notes: []
			},
			end
		};
	}
	const own = leadingId(text, start);
	const from = own?.end ?? skip(LABEL, text, start);
	const end = nextStart(text, from, checkpoint);
	const rest = text.slice(from, end);
	const certain = own || given ? kindOf$1(rest, own) : void 0;
	const isOffered = MODAL.test(rest) || BAN.test(rest) || /^(?:assume|guarantee)\s+that\b/i.test(rest);
	const kind = certain ?? (isOffered && (from === start || own || given) ? assertionIn(rest) ?? "requirement" : void 0);
	if (!kind) return { end };
	const { id, positional } = own ? {
		id: own.id,
		positional: false
	} : given ?? {
		id: `L${positionOf(passage, start).line}`,
		positional: true
	};
	return {
		entry: {
			kind,
			passage,
			start,
			from,
			end,
			id,
			positional,
			borrowsId: !own || !certain,
			isTentative: !certain,
			leadIns,
			notes: []
		},
		end
	};
}
function assertionIn(rest) {
	const keyword = /^(?:assume|guarantee)\b/i.exec(rest)?.[0].toLowerCase();
	return keyword === void 0 ? void 0 : keyword === "assume" ? "assumption" : "guarantee";
}
function kindOf$1(rest, own) {
	const assertion = assertionIn(rest);
	if (assertion && (own || /^\w+\s+that\b/i.test(rest))) return assertion;
	const opens = opensSentence(rest, 0);
	if (!own) return opens && (MODAL.test(rest) || WEAK_MODAL.test(rest)) ? "requirement" : void 0;
	const isNumbered = /^\d/.test(own.id);
	if (CLAUSE_START.test(rest) && !isNumbered) return "requirement";
	if (opens) return MODAL.test(rest) || !isNumbered && (WEAK_MODAL.test(rest) || MISTYPED_VERB.test(rest)) ? "requirement" : void 0;
	return !(!own.firm && (ABOUT_THE_ID.test(rest) || /[a-z].*[A-Z]|[A-Z].*[a-z]\d/.test(own.id))) && !isNumbered && MODAL.test(rest.split(/\.\s/, 1)[0] ?? "") ? "requirement" : void 0;
}
function nextStart(text, from, checkpoint) {
	BOUNDARY.lastIndex = from;
	for (let match = BOUNDARY.exec(text); match; match = BOUNDARY.exec(text)) {
		const at = skipSpace(text, BOUNDARY.lastIndex);
		const isPause = text.slice(match.index - 1, match.index + 1).includes(";");
		if (isPause && opensRule(text, at)) return at;
		const afterStop = match[0] !== "\n" && !isPause || /[.!?:]\s*$/.test(text.slice(Math.max(from, match.index - 4), match.index));
		const id = leadingId(text, at);
		if (id && (afterStop || id.firm && opensSentence(text, id.end))) return at;
		if (afterStop && opensSentence(text, at)) return at;
		if (text.slice(match.index, at).includes("\n") && startsDeclaration(text, at)) return at;
		checkpoint();
		BOUNDARY.lastIndex = at;
	}
	return text.length;
}
// src/binding/declared/includes.ts
function resolveInclude(from, target) {
	const path = target.replaceAll("\\", "/");
	return /^(?:\/|[a-z][a-z\d+.-]*:|$)/i.test(path) ? void 0 : pathBeside(from, path);
}
function looseIncludesIn({ passages }) {
	return passages.flatMap((passage) => [...passage.text.matchAll(/^.*\.md\W*$/gm)].flatMap(({ index }) => {
		const found = looseIncludeAt(passage.text, index);
		return found ? {
			target: found.target,
			mistake: mistakeOf(passage, {
				...found.fault,
				isTolerable: true
			})
		} : [];
	}));
}
function alone(document, readFile, checkpoint) {
	const { path, lines, frontMatter } = document;
	const isVocabulary = (target) => {
		const file = resolveInclude(path, target);
		const loaded = file === void 0 ? void 0 : load(file, readFile, checkpoint);
		return typeof loaded === "object" && "value" in loaded && declaresNames(loaded.value, checkpoint);
	};
	const mistakes = looseIncludesIn(document).flatMap(({ target, mistake }) => isVocabulary(target) ? mistake : []);
	return {
		files: new Map([[path, {
			path,
			lines,
			includes: [],
			frontMatter
		}]]),
		documents: [document],
		entries: [],
		mistakes
	};
}
function load(path, readFile, checkpoint) {
	let content;
	try {
		content = readFile?.(path);
	} catch (error) {
		return messageOf(error);
	}
	if (content === void 0) return `there is no file ${path}${path.startsWith("../") ? " inside the repository" : ""}.`;
	return unlessRefused(path, () => documentOf(path, linesOf(content), checkpoint));
}
function gather(root, readFile, checkpoint) {
	const files = new Map();
	const documents = [];
	const entries = [];
	const mistakes = [];
	const known = new Map();
	const visit = (document, chain) => {
		const { path, lines, frontMatter } = document;
		const includes = new Set();
		known.set(normalPath(path), path);
		documents.push(document);
		files.set(path, {
			path,
			lines,
			includes: [],
			frontMatter
		});
		for (const entry of entriesOf(document, checkpoint)) {
			entries.push(entry);
			if (entry.kind !== "declaration" || entry.syntax.kind !== "include") continue;
			const included = include(entry, entry.syntax.target, [...chain, normalPath(path)]);
			if (included !== void 0) includes.add(included);
		}
		files.set(path, {
			path,
			lines,
			includes: [...includes],
			frontMatter
		});
	};
	const include = ({ passage, start }, target, chain) => {
		const refuse = (reason) => {
			mistakes.push(mistakeOf(passage, {
				offset: start,
				message: `${quoted(target)} cannot be included: ${reason}`
			}));
		};
		const path = resolveInclude(passage.path, target);
		if (path === void 0) refuse("the path must be relative to this file, and stay inside the repository.");
		else if (chain.includes(path)) refuse(`that makes a cycle, ${[...chain.slice(chain.indexOf(path)), path].join(" → ")}.`);
		else if (known.has(path)) return known.get(path);
		else if (chain.length > 64) refuse(`includes are nested past the limit of 64 levels.`);
		else {
			const loaded = load(path, readFile, checkpoint);
			if (typeof loaded === "string") refuse(loaded);
			else if ("value" in loaded) {
				visit(loaded.value, chain);
				return path;
			} else {
				known.set(path, path);
				mistakes.push(loaded.mistake);
			}
		}
	};
	visit(root, []);
	return {
		files,
		documents,
		entries,
		mistakes
	};
}
// src/binding/declared/names.ts
const MOST_ENUMS_COMPARED = 50;
function namesOf(entries, checkpoint) {
	const declared = entries.filter((entry) => entry.kind === "declaration");
	const vocabulary = new Vocabulary();
	const mistakes = [];
	const report = ({ passage, start }, message) => {
		mistakes.push(mistakeOf(passage, {
			offset: start,
			message
		}));
	};
	const enumerations = new Map();
	const brokenNames = new Set();
	for (const entry of declared) {
		const { syntax, passage } = entry;
		if (syntax.kind === "broken") {
			checkpoint();
			mistakes.push(mistakeOf(passage, syntax.fault));
			for (const wording of syntax.wordings) vocabulary.addBroken(wording);
			brokenNames.add(syntax.wordings[0]?.toLowerCase() ?? "");
		} else if (syntax.kind === "enum") {
			const { name, variants } = syntax;
			const first = enumerations.get(name.toLowerCase());
			if (first) report(entry, `The enum ${quoted(name)} is declared already, on ${whereIs(first.place, passage.path)}.`);
			else enumerations.set(name.toLowerCase(), {
				name,
				variants,
				place: placeOf$1(passage, entry),
				notes: entry.notes
			});
		}
	}
	const typeNames = [
		"Bool",
		"Int",
		...[...enumerations.values()].slice(0, MOST_ENUMS_COMPARED).map(({ name }) => name)
	];
	const byName = new Map();
	const firstFiles = new Map();
	for (const entry of declared) {
		const { syntax, passage, notes } = entry;
		if (syntax.kind !== "name") continue;
		checkpoint();
		const typed = oneLine$1(passage.text.slice(entry.start, entry.end));
		if (remembered(firstFiles, typed, () => passage.path) !== passage.path) continue;
		const { name, role, unwanted, description } = syntax;
		const { phrase, action, opposite, as, synonyms = [] } = syntax.wordings;
		const disown = () => {
			for (const wording of [
				name,
				phrase,
				action,
				opposite,
				as,
				...synonyms.map((it) => it.wording)
			]) vocabulary.addBroken(wording?.split("{")[0] ?? "");
		};
		let type;
		if (syntax.type.kind === "enum") {
			const { name: typeName, offset } = syntax.type;
			const enumeration = enumerations.get(typeName.toLowerCase());
			if (!enumeration) {
				const { closest, certain } = suggestionsAmong(typeName, typeNames);
				const message = /^number$/i.test(typeName) ? "A Number needs a range, as in: Number 0.0..100.0" : `${quoted(typeName)} is not Bool, Int or a declared enum. Closest: ${closest.map(quoted).join(", ")}.`;
				const fix = certain === void 0 ? void 0 : {
					start: offset,
					end: offset + typeName.length,
					text: certain
				};
				if (!brokenNames.has(typeName.toLowerCase())) mistakes.push(mistakeOf(passage, {
					offset,
					message,
					fix
				}));
				disown();
				continue;
			}
			type = {
				kind: "enum",
				enumeration
			};
		} else type = syntax.type;
		const first = byName.get(name);
		if (first) {
			report(entry, `The name ${quoted(name)} is declared already, on ${whereIs(first.place, passage.path)}.`);
			disown();
			continue;
		}
		const place = placeOf$1(passage, entry);
		const valuesAfter = (key) => (syntax.values[key] ?? []).flatMap((typed) => {
			const value = valueNamed(type, typed);
			if (typeof value === "number") return value;
			mistakes.push(mistakeOf(passage, value));
			return [];
		});
		const declaration = {
			index: vocabulary.declarations.length,
			name,
			role,
			unwanted,
			type,
			description,
			place,
			notes,
			...syntax.wordings,
			default: valuesAfter("default")[0]
		};
		byName.set(name, declaration);
		const lifeCycle = {
			starts: valuesAfter("starts")[0],
			ends: valuesAfter("ends")
		};
		for (const part of syntax.isMode ? partsOfMode({
			...declaration,
			lifeCycle
		}) : [declaration]) {
			const clash = vocabulary.add(part);
			if (!clash) continue;
			const other = `${declaredNameOf(clash.other)}, on ${whereIs(clash.other.place, passage.path)}`;
			report(entry, `${quoted(clash.wording)} already stands for ${other}. Give ${name} a phrase of its own.`);
			break;
		}
	}
	remember$1(vocabulary);
	return {
		enumerations: [...enumerations.values()],
		vocabulary,
		mistakes
	};
}
function partsOfMode(mode) {
	const { index, name, unwanted, type, place, as, says, synonyms = [] } = mode;
	const fact = nameText(mode);
	return [{
		...mode,
		as: void 0,
		says: void 0,
		synonyms: synonyms.filter(({ kind }) => kind !== "as")
	}, {
		index: index + 1,
		name: `${name}.next`,
		role: "output",
		phrase: `the next value of ${fact}`,
		synonyms: synonyms.filter(({ kind }) => kind === "as"),
		partOf: {
			name,
			aspect: "next",
			fact
		},
		notes: [],
		description: "",
		unwanted,
		type,
		place,
		as,
		says
	}];
}
function valueNamed(type, { text, offset }) {
	const refusal = (reason) => ({
		offset,
		message: `${quoted(text)} ${reason}`
	});
	if (type.kind === "int") {
		const steps = stepsTyped(type, text);
		return typeof steps === "number" ? steps : refusal(steps);
	}
	const names = type.kind === "bool" ? ["false", "true"] : type.enumeration.variants;
	const value = names.findIndex((name) => name.toLowerCase() === text.toLowerCase());
	if (value >= 0) return value;
	if (type.kind === "bool") return refusal("is not a value of a Bool. Write true or false.");
	const { certain } = suggestionsAmong(text, names);
	return {
		...refusal(`is not a value of ${type.enumeration.name}. Write ${listText(names, "or")}, or add it to the enum.`),
		fix: certain === void 0 ? void 0 : {
			start: offset,
			end: offset + text.length,
			text: certain
		}
	};
}
// src/binding/declared/statements.ts
function statementsOf$1(entries, language, home) {
	const found = {
		assumption: [],
		guarantee: [],
		requirement: []
	};
	const mistakes = [];
	const failed = [];
	const register = new IdRegister(entries, home);
	const leadIns = new Map();
	const quiet = withoutSuggestions(language);
	const add = (entry, parsed, list) => {
		const { passage, start, from, id, positional, notes } = entry;
		const origin = {
			passage,
			start,
			from,
			end: parsed.end
		};
		if (parsed.ok) {
			const statement = Object.assign(parsed.value, {
				id,
				positional,
				place: placeOf$1(passage, origin),
				notes,
				origin
			});
			register.add(entry, statement);
			list.push(statement);
		} else if (!isCommentary(entry, register)) {
			for (const fault of parsed.faults) mistakes.push(mistakeOf(passage, fault));
			failed.push({
				...origin,
				id,
				kind: entry.kind
			});
		}
	};
	for (const entry of entries) {
		if (entry.kind === "declaration") continue;
		language.checkpoint();
		const [{ text }, range] = [entry.passage, {
			start: entry.from,
			end: entry.end
		}];
		const tongue = entry.isTentative ? quiet : language;
		if (entry.kind !== "requirement") add(entry, readAssertion(tongue, text, range), found[entry.kind]);
		else {
			const above = entry.leadIns.flatMap((it) => remembered(leadIns, it, () => readLeadIn(quiet, it.passage.text, it)) ?? []);
			add(entry, readRequirement(tongue, text, range, above), found.requirement);
		}
	}
	const remarks = [...leadIns].flatMap(([span, leadIn]) => {
		const sentence = oneLine$1(span.passage.text.slice(span.start));
		return leadIn ? [] : [{
			kind: "unread",
			place: placeOf$1(span.passage, span),
			sentence,
			cause: "Its words are not all declared, so the rules under it were read without it."
		}];
	});
	return {
		assumptions: found.assumption,
		guarantees: found.guarantee,
		requirements: found.requirement,
		remarks,
		failed,
		mistakes: mistakes.concat(register.settle(), found.assumption.flatMap(assumedOutput))
	};
}
function isCommentary(entry, register) {
	const { passage, start, from, end } = entry;
	if (entry.isTentative || !entry.borrowsId) return entry.isTentative;
	return !/;\s*$/.test(passage.text.slice(Math.max(0, start - 9), start)) && (register.has(entry) || !MODAL.test(passage.text.slice(from, end)));
}
function assumedOutput(assumption) {
	const output = namesOf$1([assumption]).find(isOutput);
	if (!output) return [];
	const message = `An assumption is about the world, and ${quoted(nameText(output))} is an output, which the system chooses. Write a requirement or a guarantee instead.`;
	return [mistakeOf(assumption.origin.passage, {
		offset: assumption.origin.from,
		message
	})];
}
// src/binding/read.ts
function readSpec(path, content, options = {}) {
	const { checkpoint = NO_LIMIT } = options;
	const reading = unlessRefused(path, () => readDocument(documentOf(path, linesOf(content), checkpoint), options));
	if ("mistake" in reading) return {
		ok: false,
		mistakes: [reading.mistake]
	};
	return reading.value.ok ? unlessBlank(reading.value.spec) : reading.value;
}
function includedPaths(path, content) {
	const reading = unlessRefused(path, () => {
		const lines = linesOf(content);
		if (!lines.some((line) => /include|\.md/i.test(line))) return [];
		const document = documentOf(path, lines, NO_LIMIT);
		return [...entriesOf(document, NO_LIMIT).flatMap((entry) => entry.kind === "declaration" && entry.syntax.kind === "include" ? entry.syntax.target : []), ...looseIncludesIn(document).map(({ target }) => target)];
	});
	const paths = ("value" in reading ? reading.value : []).flatMap((target) => resolveInclude(path, target) ?? []);
	return [...new Set(paths)].filter((included) => !/^\.\.(?:\/|$)/.test(included));
}
function readDocument(document, { readFile, checkpoint = NO_LIMIT, tolerates }) {
	const { path } = document;
	const declares = declaresNames(document, checkpoint);
	const gathered = declares ? gather(document, readFile, checkpoint) : alone(document, readFile, checkpoint);
	const { files, documents, entries } = gathered;
	const excess = firstPastLimit(entries);
	if (excess) return {
		ok: false,
		mistakes: [excess]
	};
	const names = namesOf(entries, checkpoint);
	if (declares && gathered.mistakes.length > 0) return failure$1([...gathered.mistakes, ...names.mistakes], files.keys());
	let read = readSentences(path, gathered, declares, names, checkpoint);
	const clocks = clocksFor(statementsIn$1(read.spec));
	for (const clock of clocks) names.vocabulary.add({
		...clock,
		index: names.vocabulary.declarations.length
	});
	if (clocks.length > 0) read = readSentences(path, gathered, declares, names, checkpoint);
	const chained = withChains(read.spec);
	const [{ spec }, { failed }] = [chained, read];
	const style = spec.inferred ? declares ? "mixed" : "plain" : "strict";
	const others = [...entries.filter(({ kind }) => kind === "declaration"), ...failed];
	const accounts = documents.map((it) => accountFor(it, ledgerOf$1(it.path, statementsIn$1(spec), others, style), checkpoint));
	const notes = faultsOfOverrides(spec.requirements, [...files.values()], checkpoint);
	const remarks = [
		spec,
		...accounts,
		notes
	].flatMap((it) => it.remarks);
	const mistakes = [...[
		gathered,
		names,
		read,
		chained,
		...accounts,
		notes
	].flatMap((it) => it.mistakes), ...files.size > 1 && !spec.inferred ? whollyUnread(others, statementsIn$1(spec), remarks) : []].filter((mistake) => {
		const { path: file, line, message: cause } = mistake;
		const sentence = oneLine$1(files.get(file)?.lines[line - 1] ?? "");
		if (!mistake.isTolerable || !tolerates?.(file, sentence)) return true;
		remarks.push({
			kind: "unread",
			place: {
				path: file,
				line,
				endLine: line
			},
			sentence,
			cause
		});
		return false;
	});
	const whole = {
		...spec,
		remarks,
		requirements: notes.mistakes.length > 0 ? spec.requirements : withOverrides(spec.requirements)
	};
	return mistakes.length > 0 ? {
		...failure$1(mistakes, files.keys()),
		partial: whole,
		failed
	} : {
		ok: true,
		spec: whole
	};
}
function readSentences(path, { files, documents, entries }, declares, { enumerations, vocabulary }, checkpoint) {
	const language = languageOf(vocabulary, checkpoint);
	const inferred = !declares || entries.some((entry) => entry.kind === "declaration" && entry.syntax.kind === "infer");
	const strict = inferred ? entries.filter(({ kind }) => kind !== "requirement") : entries;
	const { mistakes, failed, ...statements } = statementsOf$1(strict, language, path);
	const spec = {
		path,
		files,
		inferred,
		enumerations,
		declarations: vocabulary.declarations,
		...statements
	};
	if (!inferred) return {
		spec,
		mistakes,
		failed
	};
	const taken = new Map();
	for (const { passage, start, end } of strict.filter(({ kind }) => kind === "declaration")) {
		const last = taken.get(passage)?.at(-1);
		const follows = last !== void 0 && skipSpace(passage.text, last.end) >= start;
		if (follows) taken.get(passage)?.pop();
		append(taken, passage, {
			start: follows ? last.start : start,
			end
		});
	}
	for (const span of [...statementsIn$1(spec).map(({ origin }) => origin), ...failed]) append(taken, span.passage, span);
	return {
		spec: {
			...spec,
			...inferRequirements(documents, language, taken)
		},
		mistakes,
		failed
	};
}
function statementsIn$1({ assumptions, requirements, guarantees }) {
	return [
		...assumptions,
		...requirements,
		...guarantees
	];
}
function ledgerOf$1(path, statements, others, style) {
	const [taken, ids] = [new Map(), new Set()];
	const enter = (id, spans) => {
		if (spans[0]?.passage.path !== path) return;
		for (const span of spans) append(taken, span.passage, span);
		if (id !== void 0) ids.add(id).add(id.replace(/(?<=\d)[a-z]+$/, ""));
	};
	for (const it of statements) enter(ownId(it), "inference" in it && it.inference?.provenance.parts || [it.origin]);
	for (const other of others) enter(other.id, [other]);
	return {
		taken,
		ids,
		declares: style !== "plain",
		isStrict: style === "strict"
	};
}
function whollyUnread(others, statements, remarks) {
	const read = new Set([...others, ...statements.map(({ origin }) => origin)].map(({ passage }) => passage.path));
	return remarks.filter(({ place }) => !read.has(place.path)).flatMap(unreadAsMistake);
}
function firstPastLimit(entries) {
	const entry = entries.filter(({ kind }) => kind === "requirement")[MAX_REQUIREMENTS];
	return entry && mistakeOf(entry.passage, {
		offset: entry.start,
		message: "This is past the limit of 50,000 requirements. Split the spec into several files."
	});
}
function unlessBlank(spec) {
	const { path, files, enumerations, declarations, assumptions, requirements, guarantees, remarks } = spec;
	const lists = [
		enumerations,
		declarations,
		assumptions,
		requirements,
		guarantees
	];
	if (files.size > 1 || lists.some((list) => list.length > 0)) return {
		ok: true,
		spec
	};
	const mistakes = remarks.flatMap(unreadAsMistake);
	if (mistakes.length > 0) return {
		ok: false,
		mistakes
	};
	return {
		ok: true,
		spec: {
			...spec,
			remarks: [...remarks, {
				kind: "empty",
				place: {
					path,
					line: 1,
					endLine: 1
				}
			}]
		}
	};
}
function unreadAsMistake(remark) {
	if (remark.kind !== "unread" || remark.cause !== void 0) return [];
	const message = `${quoted(remark.sentence)} could not be read as a requirement. Write it as: R1 When CONDITION, the SYSTEM shall RESPONSE.`;
	return [{
		path: remark.place.path,
		line: remark.place.line,
		column: 1,
		message
	}];
}
function failure$1(mistakes, paths) {
	const order = new Map([...paths].map((path, index) => [path, index]));
	const rank = ({ path }) => order.get(path) ?? order.size;
	return {
		ok: false,
		mistakes: mistakes.toSorted((a, b) => rank(a) - rank(b) || a.line - b.line || a.column - b.column)
	};
}
// src/editing/names/declarations.ts
const KEYS = [
	"phrase",
	"action",
	"opposite",
	"as"
];
function wordingsOf(sketch) {
	return KEYS.flatMap((key) => sketch[key] ?? []);
}
const ROOM = 100;
const WORDS_IN_A_NAME = 4;
const FILLER = /^(?:the|an?|is|are|be|has|have|been|its|their|to|of|op|value)$/;
const RESERVED = /^(?:bool|int|number|true|false|not|and|or|if|when|while|where|then|shall|must|unless|only)$/;
function namesFor(sketches, declared = []) {
	const owners = new Map(sketches.flatMap((it) => wordingsOf(it).map((wording) => [wording.toLowerCase(), it])));
	const uses = new Map(declared.flatMap(({ name, phrase = name, action = name }) => [
		name,
		phrase,
		action
	].map((it) => [it, 1])));
	return sketches.map((sketch) => {
		const stem = ((wordingsOf(sketch)[0] ?? "").toLowerCase().replace(/'s\b/g, "").match(/[\p{L}\p{N}]+/gu) ?? []).filter((word) => !FILLER.test(word)).slice(0, WORDS_IN_A_NAME).join("_").slice(0, 40);
		const wanted = /^\p{L}/u.test(stem) && !RESERVED.test(stem) && (owners.get(stem) ?? sketch) === sketch ? stem : `the_${stem}`;
		let name = wanted;
		for (let count = uses.get(wanted) ?? 1; uses.has(name); uses.set(wanted, count)) name = `${wanted}_${++count}`;
		uses.set(name, 1);
		return name;
	});
}
function withRoom(sketch) {
	const { type } = sketch;
	return type !== "bool" && "kind" in type && Math.max(type.max, -type.min) * ROOM < 1e9 ? {
		...sketch,
		type: {
			...type,
			min: type.min * ROOM,
			max: type.max * ROOM
		}
	} : sketch;
}
function bindingsOf(sketch) {
	return KEYS.flatMap((key) => (sketch[key] ?? []).map((wording) => ` ${key} "${wording}"`)).join("");
}
function declarationLines(sketch, name) {
	const { role, type, isOffByDefault } = sketch;
	const enumName = name.split("_").map(capitalised).join("");
	const typeText = type === "bool" ? "Bool" : "kind" in type ? quantityTypeText(type) : enumName;
	return [...type === "bool" || "kind" in type ? [] : [`enum ${enumName} { ${type.join(", ")} }`], `${role} ${name}: ${typeText}${bindingsOf(sketch)}${isOffByDefault ? " default false" : ""}`];
}
// src/editing/names/proposal.ts
const DECLARABLE = /^(?!(?:not|never|and|or|true|false)\b)\p{L}[\p{L}\p{N} ,.:;()'’/$€£¥%°&+-]{0,200}$/iu;
function isDeclarable(wording) {
	return DECLARABLE.test(wording.replace(/\{(?:op|value)\}/g, "x"));
}
function distinct(wordings) {
	return [...new Map(wordings.toReversed().map((wording) => [wording.toLowerCase(), wording])).values()].reverse();
}
function groupedBy(items, keyOf) {
	const groups = new Map();
	for (const item of items) append(groups, keyOf(item), item);
	return [...groups.values()];
}
function subjectOf$1({ subject }) {
	return inMidSentence(subject);
}
function inMidSentence(words) {
	return words.replace(/^(?:The|THE|An?|During|After|Before|For|On|Upon|In)(?= )/, (first) => first.toLowerCase());
}
// src/editing/names/choices.ts
const VARIANT = /^\p{L}[\p{L}\p{N}_]*(?:[ -][\p{L}\p{N}_]+){0,3}$/u;
function choicesAmong(rules, facts) {
	const settings = settingsIn(rules, facts);
	const tests = new Map();
	for (const fact of facts) {
		const [, place, value, mode] = (fact.role === "output" ? null : /^(?:(.+?) (?:is|are) (?!in )(.+)|in (?:the )?(.+) mode)$/i.exec(fact.text)) ?? [];
		const variant = value ?? mode;
		if (variant !== void 0 && VARIANT.test(variant)) remembered(tests, (place ?? "the mode").toLowerCase(), () => []).push({
			fact,
			pattern: "",
			variant
		});
	}
	return groupedBy(settings, ({ fact, pattern }) => `${fact.subject} ${pattern}`.toLowerCase()).flatMap((group) => {
		const [{ fact, pattern }] = group;
		const variants = distinct(group.map(({ variant }) => variant));
		if (variants.length < 2 || !isDeclarable(pattern)) return [];
		const place = placeOf(fact, pattern);
		const positions = new Map(variants.map((variant, at) => [variant.toLowerCase(), at]));
		const tested = (tests.get(place?.toLowerCase() ?? "") ?? []).filter(({ variant }) => positions.has(variant.toLowerCase()));
		const values = new Map([...group, ...tested].map((it) => [it.fact, positions.get(it.variant.toLowerCase()) ?? 0]));
		const isMode = tested.length > 0;
		return [{
			sketch: {
				role: isMode ? "mode" : "output",
				type: variants,
				phrase: place ? [place] : [],
				as: pattern === "be {value}" ? [] : [pattern]
			},
			facts: [...values.keys()],
			meaningOf: (it, partOf) => hasValue(partOf(isMode && it.role === "output" ? ".next" : ""), values.get(it) ?? 0)
		}];
	});
}
function settingsIn(rules, facts) {
	const variants = new Map();
	for (const claim of rules.flatMap(({ claims }) => claims)) {
		const variant = typedIn(claim.fact, attributeValueOf(claim)?.value ?? []);
		if (VARIANT.test(variant)) variants.set(claim.fact.key, variant);
	}
	return facts.flatMap((fact) => {
		const variant = fact.role === "output" && fact.subject !== "" ? variants.get(fact.key) : void 0;
		const at = variant === void 0 ? -1 : fact.text.lastIndexOf(variant);
		if (variant === void 0 || at < 0) return [];
		return {
			fact,
			variant,
			pattern: `${fact.text.slice(0, at)}{value}${fact.text.slice(at + variant.length)}`
		};
	});
}
function placeOf(fact, pattern) {
	if (pattern === "be {value}") return subjectOf$1(fact);
	return /\{value\} mode$/i.test(pattern) ? "the mode" : /^(?:set|change|move) (.+) to \{value\}$/i.exec(pattern)?.[1];
}
// src/editing/names/numbers.ts
function aroundNumber({ text, quantity }) {
	const typed = quantity?.word.text ?? "";
	const at = Math.max(text.lastIndexOf(typed), 0);
	return [text.slice(0, at).trim(), text.slice(at + typed.length).trim()];
}
function isHeld(fact) {
	const { role, denial, text, quantity } = fact;
	return role !== "output" && !denial && quantity?.measure.timing === "duration" && aroundNumber(fact)[1] === "" && / for /.test(text);
}
function boundsOn(of, { quantity }) {
	return (quantity?.measure.bounds ?? []).map(({ relation, amount }) => compareTo(of, relation, stepsOf(scaleOf(of), amount)));
}
function numbersAmong(facts) {
	return groupedBy(facts.filter((it) => it.quantity && (it.role === "output" ? !it.quantity.measure.timing : !isHeld(it))), (fact) => nameKeyOf(fact, fact.quantity?.key ?? "")).flatMap((group) => {
		const type = typeFor(group.flatMap(({ quantity }) => quantity?.measure.bounds ?? []));
		const wordings = group.flatMap((fact) => wordingOf$1(fact) ?? []);
		const [phrases = [], patterns = []] = [false, true].map((isPattern) => distinct(wordings.filter((wording) => wording.includes("{value}") === isPattern)));
		const isOutput = group[0]?.role === "output";
		const isQuantity = !isOutput && group.some(({ quantity }) => quantity?.measure.comparison) || phrases.length > 0 || /^set /i.test(patterns[0] ?? "") || new Set(group.map(({ key }) => key)).size > 1;
		if (!type || !isQuantity || wordings.length < group.length || !wordings.every(isDeclarable)) return [];
		const place = /^set (.+) to \{/i.exec(patterns[0] ?? "")?.[1];
		return [{
			sketch: {
				role: isOutput ? "output" : "input",
				type,
				phrase: distinct([...phrases, ...place ? [place] : []]),
				as: patterns
			},
			facts: group,
			meaningOf: (fact, partOf) => allOf(boundsOn(partOf(""), fact))
		}];
	});
}
function wordingOf$1(fact) {
	const [before, after] = aroundNumber(fact);
	if (fact.role !== "output" || fact.subject === "") {
		if ((/\s(?:is|are)$/i.test(before) || /^(?:exceed|rise|fall|drop|go)/.test(fact.quantity?.measure.comparison ?? "")) && after === "") return before.replace(/\s+(?:is|are|does|do)$/i, "");
		return fact.role === "output" || fact.denial ? void 0 : `${before} {op} {value} ${after}`.trim();
	}
	return /^(?:be)?$/i.test(before) && after === "" ? subjectOf$1(fact) : `${before} {op} {value} ${after}`.trim();
}
// src/editing/names/flags.ts
function flagsAmong(rules, facts, isVerbatim) {
	const groups = isVerbatim ? groupedBy(facts, (it) => nameKeyOf(it, `${it.subject} ${it.text}`.toLowerCase())) : groupsOf(facts);
	const conditions = groups.filter(([fact]) => fact?.role !== "output");
	const events = eventsAmong(rules, conditions);
	return [...conditions.flatMap((group) => statementOf(group, events.has(group) ? "event" : "state")), ...withOpposites(isVerbatim ? void 0 : rules, groups.filter(([fact]) => fact?.role === "output")).flatMap(([group, opposite]) => group.some(({ subject }) => subject === "") ? statementOf(group, "output") : actionOf(group, opposite, isVerbatim))];
}
function isTimed(fact) {
	const timing = fact.quantity?.measure.timing;
	if (fact.role !== "output") return isHeld(fact);
	return (timing === "delay" || timing === "duration") && aroundNumber(fact)[1] === "";
}
function untimedText(fact) {
	return isTimed(fact) ? aroundNumber(fact)[0].replace(/\s+(?:for|after|within)$/i, "") : fact.text;
}
function groupsOf(facts) {
	const wordingKeyOf = (fact) => nameKeyOf(fact, `${fact.subject} ${untimedText(fact)}`.toLowerCase());
	const untimed = new Map(facts.filter((it) => !isTimed(it)).map((it) => [wordingKeyOf(it), nameKeyOf(it, it.key)]));
	const bounded = groupedBy(facts.filter((it) => it.quantity && !isTimed(it)), (it) => nameKeyOf(it, it.quantity?.key ?? ""));
	const compared = new Set(bounded.filter((group) => group.some(({ key }) => key !== group[0]?.key)).flat());
	return groupedBy(facts.filter((fact) => !compared.has(fact)), (fact) => isTimed(fact) ? untimed.get(wordingKeyOf(fact)) ?? wordingKeyOf(fact) : nameKeyOf(fact, fact.key));
}
function eventsAmong(rules, groups) {
	const events = new Set(groups.filter((group) => group.every((it) => it.role === "event" && !isHeld(it))));
	const groupOf = new Map(groups.flatMap((group) => group.map((fact) => [fact, group])));
	for (const { inference } of rules) {
		const { conditions } = inference.reading;
		const [only] = conditions;
		if (conditions.length === 1 && only?.condition.kind === "or" && only.condition.operands.every(({ kind }) => kind === "fact")) continue;
		const leaves = conditions.flatMap(({ condition }) => leavesOf(condition));
		const hasEvent = leaves.some(({ leaf }) => leaf.declared?.kind === "flag" && leaf.declared.of.role === "event");
		const named = leaves.flatMap(({ leaf }) => {
			const group = groupOf.get(leaf);
			return group && events.has(group) ? [group] : [];
		});
		for (const group of named) if (hasEvent || group !== named[0]) events.delete(group);
	}
	return events;
}
function statementOf(facts, role) {
	const stated = distinct(facts.flatMap((it) => it.denial === void 0 || it.denial === negatedPhrase(it.text) ? inMidSentence(isHeld(it) ? untimedText(it) : it.text) : []));
	const denials = distinct(facts.flatMap(({ denial }) => denial ?? []));
	const isInverted = stated.length === 0;
	const understood = new Set(stated.map((phrase) => negatedPhrase(phrase)?.toLowerCase()));
	const [phrase, opposite] = isInverted ? [denials, []] : [stated, denials.filter((it) => !understood.has(it.toLowerCase()))];
	if (![...phrase, ...opposite].every(isDeclarable)) return [];
	return [{
		sketch: {
			role,
			type: "bool",
			phrase,
			opposite
		},
		facts,
		meaningOf: (fact, partOf) => allOf([hasValue(partOf(""), Number(!isInverted)), ...isHeld(fact) ? boundsOn(partOf(".held"), fact) : []])
	}];
}
function isPassive(text) {
	return /^be /i.test(text);
}
function isPlural(subject) {
	return /[^siu]s$/.test(subject.replace(/ (?:of|for|with|who|that|which|in|on|to|from|over|under|without|\w+ed)\b.*/, ""));
}
function actionOf(facts, opposed, isVerbatim) {
	const textOf = isVerbatim ? ({ text }) => text : untimedText;
	const texts = distinct(facts.map(textOf));
	const phrase = distinct(facts.flatMap((it) => isPassive(it.text) ? subjectOf$1(it) + textOf(it).replace(/^be/i, isPlural(it.subject) ? " are" : " is") : []));
	const [action, opposite] = [texts.filter((text) => !isPassive(text)), distinct(opposed.map(untimedText))];
	if (![
		...phrase,
		...action,
		...opposite
	].every(isDeclarable)) return [];
	const isOpposed = new Set(opposed);
	return [{
		sketch: {
			role: "output",
			type: "bool",
			phrase,
			action,
			opposite,
			isOffByDefault: opposed.length === 0
		},
		facts: [...facts, ...opposed],
		meaningOf: (fact, partOf) => allOf([hasValue(partOf(""), Number(!isOpposed.has(fact))), ...isTimed(fact) && !isVerbatim ? boundsOn(partOf(`.${fact.quantity?.measure.timing ?? ""}`), fact) : []])
	}];
}
function withOpposites(rules, groups) {
	if (!rules) return groups.map((group) => [group, []]);
	const forbidden = new Set(rules.flatMap(({ claims }) => claims.flatMap(({ fact, holds }) => holds ? [] : fact)));
	const keyOf = ({ frame }, verb = frame.verb?.key ?? "") => [
		verb,
		frame.permission,
		...frame.terms.flatMap(({ word, role }) => word.measure?.timing ? [] : `${role}:${word.key}`)
	].join();
	const free = groups.filter((group) => group.every((fact) => !forbidden.has(fact) && fact.subject !== "" && !isPassive(fact.text)));
	const unpaired = new Map(free.flatMap((group) => group[0] ? [[keyOf(group[0]), group]] : []));
	const paired = new Set();
	return groups.flatMap((group) => {
		const [fact] = group;
		if (!fact || paired.has(group)) return [];
		const opposite = (fact.frame.verb && unpaired.get(keyOf(fact)) === group ? oppositesOfVerb(fact.frame.verb) : []).map((verb) => unpaired.get(keyOf(fact, verb))).find((other) => other && !paired.has(other));
		paired.add(group);
		if (opposite) paired.add(opposite);
		return [[group, opposite ?? []]];
	});
}
// src/editing/names/proposals.ts
function proposalsAmong(rules, checkpoint, isVerbatim = false) {
	const facts = rules.flatMap(({ inference }) => factsOf(inference.reading)).filter(({ declared }) => !declared);
	const flags = (rest) => flagsAmong(rules, rest, isVerbatim);
	const taken = new Set();
	const proposals = [];
	for (const propose of isVerbatim ? [flags] : [
		choicesAmong.bind(void 0, rules),
		numbersAmong,
		flags
	]) for (const proposal of propose(facts.filter((fact) => !taken.has(fact)))) {
		checkpoint();
		if (proposal.facts.some((fact) => taken.has(fact))) continue;
		for (const fact of proposal.facts) taken.add(fact);
		proposals.push(proposal);
	}
	const positions = new Map(facts.map((fact, at) => [fact, at]));
	const firstUse = (proposal) => positions.get(proposal.facts[0]) ?? 0;
	return withOwnWordings(withOutputsTested(proposals)).sort((one, other) => firstUse(one) - firstUse(other));
}
function withOutputsTested(proposals) {
	const flags = proposals.filter(({ sketch }) => sketch.type === "bool");
	const outputs = new Map(flags.flatMap((it) => it.sketch.role === "output" ? (it.sketch.phrase ?? []).map((phrase) => [fold(phrase), it]) : []));
	const merged = new Map(proposals.map((it) => [it, it]));
	for (const test of flags.filter(({ sketch }) => sketch.role !== "output" && !sketch.opposite?.length)) {
		const { phrase = [] } = test.sketch;
		const first = phrase.map((it) => outputs.get(fold(it))).find(Boolean);
		const output = first && merged.get(first);
		if (!output) continue;
		merged.delete(test);
		merged.set(first, {
			sketch: {
				...output.sketch,
				phrase: distinct([...output.sketch.phrase ?? [], ...phrase])
			},
			facts: [...output.facts, ...test.facts],
			meaningOf: (fact, partOf) => (fact.role === "output" ? output : test).meaningOf(fact, partOf)
		});
	}
	return [...merged.values()];
}
function withOwnWordings(proposals) {
	const shared = groupedBy(proposals.flatMap((proposal) => wordingsOf(proposal.sketch).map((wording) => ({
		proposal,
		key: tokenize$1(wording).words.join(" ")
	}))), ({ key }) => key).filter((all) => all.some(({ proposal }) => proposal !== all[0]?.proposal));
	const ambiguous = new Set(shared.flat().map(({ proposal }) => proposal));
	return proposals.filter((proposal) => !ambiguous.has(proposal));
}
// src/editing/names/mends.ts
const MOST_LINES_READ = 3e4;
const MOST_RULES_MENDED = 40;
function withMends({ mistakes, partial: spec, failed = [] }, options) {
	if (!spec || spec.inferred) return mistakes;
	const language = languageOf(vocabularyOf(spec.declarations), options.checkpoint ?? NO_LIMIT);
	const size = [...spec.files.values()].reduce((sum, { lines }) => sum + lines.length, 0);
	const rules = failed.filter(({ kind, passage }) => kind === "requirement" && passage.path === spec.path);
	const found = new Map();
	const offered = [];
	const applied = [];
	for (const rule of rules.slice(0, Math.min(MOST_RULES_MENDED, Math.ceil(MOST_LINES_READ / size / 2)))) {
		const place = placeOf$1(rule.passage, rule);
		const first = mistakes.find(({ path, line }) => path === place.path && line >= place.line && line <= place.endLine);
		if (!first || place.line <= (applied.at(-1)?.endLine ?? 0)) continue;
		const mendWith = (splices) => {
			const sketches = sketchesFor(language, spliced(rule.passage, {
				start: rule.from,
				end: rule.end
			}, splices), offered);
			if (!sketches || sketches.length + splices.length === 0) return void 0;
			const names = namesFor([...offered, ...sketches], spec.declarations).slice(offered.length);
			const declarations = sketches.flatMap((sketch, at) => declarationLines(sketch, names[at] ?? ""));
			const reworded = editOf(rule.passage, place, splices);
			const edit = placings(rule, reworded, declarations).find((it) => readsAfter(spec, applied, it, options));
			const rewordings = splices.map(({ start, end, text }) => ({
				words: rule.passage.text.slice(start, end),
				phrase: text
			}));
			return edit && {
				name: `${splices.length > 0 ? "reword" : "declare"}-${rule.id}`,
				rewordings,
				declarations,
				reworded,
				edit,
				sketches
			};
		};
		const splices = rewordingsOf(language, rule);
		const mends = [...splices.length > 0 ? [mendWith(splices)] : [], mendWith([])].filter((it) => it !== void 0);
		if (!mends[0]) continue;
		found.set(first, mends);
		offered.push(...mends[0].sketches);
		applied.push(mends[0].edit);
	}
	return mistakes.map((mistake) => found.has(mistake) ? {
		...mistake,
		mends: found.get(mistake) ?? []
	} : mistake);
}
function readingOf(language, text) {
	const read = readSentence(language, Excerpt.of(text), { resolve: () => THE_SYSTEM });
	const exception = read && exceptionIn(language, read.proviso);
	return read && {
		demands: read.demands,
		conditions: [...read.conditions, ...exception ? [{
			keyword: "while",
			condition: exception
		}] : []].map(({ keyword, condition }) => ({
			keyword,
			condition: keyword === "if" ? mapLogic(condition, (fact) => ({
				...fact,
				role: "state"
			})) : condition
		}))
	};
}
function sketchesFor(language, text, offered) {
	const reading = readingOf(language, text);
	if (!reading || factsOf(reading).some((fact) => !fact.declared && misusesName(language, fact))) return void 0;
	const taken = new Set(offered.flatMap(wordingsOf).map((wording) => wording.toLowerCase()));
	return proposalsAmong([{
		inference: { reading },
		claims: []
	}], language.checkpoint).map(({ sketch }) => withRoom(sketch)).filter((sketch) => !wordingsOf(sketch).some((wording) => taken.has(wording.toLowerCase())));
}
function misusesName({ vocabulary }, { text }) {
	const { words } = tokenize$1(text);
	const match = vocabulary.match(words, 0);
	if (!match || match.meaning.kind === "broken") return match !== void 0;
	const next = words[match.end] ?? "";
	return (match.meaning.of.type.kind === "bool" ? /^(?:and|n?or|within|after|until)$/ : /^(?:is|are|exceeds|[<>=!]*)$/).test(next);
}
function rewordingsOf(language, { passage, from, end }) {
	const reading = readingOf(language, passage.text.slice(from, end));
	let at = from;
	return (reading ? factsOf(reading) : []).flatMap(({ declared, denial, text }) => {
		for (const words of declared ? [] : [denial ?? text, text.replace(/ (?:is|are) .*/, "")]) {
			const { certain, closest } = language.suggest(words);
			const phrase = certain ?? closest.find((it) => isClose(words, it));
			const start = passage.text.indexOf(words, at);
			if (phrase === void 0 || phrase === words || start < 0 || start >= end) continue;
			at = start + words.length;
			return {
				start,
				end: at,
				text: phrase
			};
		}
		return [];
	});
}
function isClose(words, phrase) {
	const isNear = (0, import_fastest_levenshtein.distance)(words.toLowerCase(), phrase.toLowerCase()) <= words.length / 4;
	return !phrase.includes("{") && senseOf(words) === senseOf(phrase) && (isNear || keyOfText(words) === keyOfText(phrase));
}
function placings({ passage }, rule, declarations) {
	if (declarations.length === 0) return [rule];
	const margin = MARGIN.exec(rule.text)?.[0] ?? "";
	const lines = (before, after = "") => declarations.map((it) => before + it + after).join("\n");
	return (passage.kind === "cell" ? [`${rule.text}\n${lines(`${margin}| `, " |")}`, `${rule.text}\n${lines(`${margin}| | `, " |")}`] : [.../\d/.test(margin) ? [] : [`${lines(margin)}\n${rule.text}`], `${rule.text}\n${lines(`${margin.replace(/[^\s>]/g, " ")}- `)}`]).map((text) => ({
		...rule,
		text
	}));
}
function readsAfter({ path, files, requirements }, earlier, edit, options) {
	const lines = [...files.get(path)?.lines ?? []];
	for (const { line, endLine, text } of [edit, ...earlier.toReversed()]) lines.splice(line - 1, endLine - line + 1, text);
	const reading = readSpec(path, lines.join("\n"), options);
	const first = earlier.reduce((line, it) => line + it.text.split("\n").length - (it.endLine - it.line + 1), edit.line);
	const isWithin = ({ path: file, line }) => file === path && line >= first && line < first + edit.text.split("\n").length;
	const spec = reading.ok ? reading.spec : reading.partial;
	return spec !== void 0 && spec.requirements.length > requirements.length + earlier.length && (reading.ok || !reading.mistakes.some(isWithin)) && !spec.remarks.some(({ kind, place }) => kind === "unread" && isWithin(place));
}
// src/lint/overriding.ts
function withPairsSettled(study) {
	const stands = ({ members }) => {
		const [one, other] = members;
		return !one || !other || members.every(isAllDeclared) || !isSettled(one, other);
	};
	const withRepairs = (conflict) => {
		const [one, other] = conflict.members;
		if (!one || !other || conflict.members.every(isAllDeclared)) return conflict;
		const repairs = [[one, other], [other, one]].flatMap(([member, loser]) => {
			const written = overridingEdit(study.spec, member, loser);
			return written ? [{
				kind: "override",
				path: member.place.path,
				effects: NO_EFFECTS,
				member,
				loser,
				...written
			}] : [];
		});
		return {
			...conflict,
			repairs: [...conflict.repairs, ...repairs]
		};
	};
	return {
		...study,
		conflicts: study.conflicts.filter(stands).map(withRepairs),
		exceptions: study.exceptions.flatMap((it) => stands(it.conflict) ? {
			...it,
			conflict: withRepairs(it.conflict)
		} : []),
		questions: study.questions.filter(({ members: [one, other] }) => !isSettled(one, other))
	};
}
function faultsAcross(specs) {
	const rules = specs.length > 1 ? specs.flatMap(({ requirements }) => requirements) : [];
	const hasNotes = rules.some(({ notes }) => notes.some(({ key }) => key === "overrides"));
	const distinct = new Map((hasNotes ? rules : []).map((rule) => [whereaboutsOf(rule), rule]));
	const all = faultsOfOverrides([...distinct.values()], specs.flatMap(({ files }) => [...files.values()]), NO_LIMIT);
	return ({ path, remarks }) => ({
		mistakes: all.mistakes.filter((it) => it.path === path),
		remarks: all.remarks.filter(({ place }) => place.path === path && !remarks.some((it) => it.kind === "idle-override" && it.place.line === place.line))
	});
}
function followingOverrides(whole, analysis) {
	const winnersOf = ({ overridden }) => overridden?.by.length ?? 0;
	const inFamily = new Map(whole.spec.requirements.filter(winnersOf).map((rule) => [whereaboutsOf(rule), winnersOf(rule)]));
	const givesWay = (rule) => (inFamily.get(whereaboutsOf(rule)) ?? 0) > winnersOf(rule);
	if (inFamily.size === 0 || !analysis.spec.requirements.some(givesWay)) return analysis;
	const keyOf = ({ members }) => members.map(whereaboutsOf).sort().join();
	const standing = new Set(whole.conflicts.map(keyOf));
	const opened = new Map(whole.guarantees.flatMap((it) => it.status === "open" ? [[whereaboutsOf(it.guarantee), it]] : []));
	const broken = (analysis.guarantees ?? []).flatMap(({ guarantee, place, status }) => {
		const open = status === "open" ? void 0 : opened.get(whereaboutsOf(guarantee));
		return open ? {
			...open,
			guarantee,
			place
		} : [];
	});
	return {
		...analysis,
		findings: [...analysis.findings.filter((it) => it.kind !== "conflict" || !it.members.some(givesWay) || standing.has(keyOf(it))), ...broken.filter(({ guarantee }) => !waiversUnder(guarantee).some(({ waives }) => waives.startsWith("guarantee")))],
		guarantees: analysis.guarantees?.map((it) => broken.find(({ guarantee }) => guarantee === it.guarantee) ?? it)
	};
}
// src/lint/ownership.ts
function filesAnsweredFor(spec, isChecked) {
	const covered = checkedBranchesOf(spec, isChecked);
	return new Set([...spec.files.keys()].filter((path) => !covered.some((paths) => paths.has(path))));
}
function checkedBranchesOf(spec, isChecked) {
	return [...spec.files.keys()].filter((path) => path !== spec.path && isChecked(path)).map((path) => reachedFrom(spec, path));
}
function ownedPartOf(analysis, isChecked) {
	const { spec, findings, warnings } = analysis;
	if (spec.files.size === 1 && spec.requirements.length > 0) return analysis;
	const owns = ownershipIn(spec, isChecked);
	const withOwnEffects = (finding) => {
		if (finding.kind !== "conflict") return finding;
		const repairs = finding.repairs.map((repair) => ({
			...repair,
			effects: {
				...repair.effects,
				adds: repair.effects.adds.filter(owns)
			}
		}));
		return {
			...finding,
			repairs
		};
	};
	return {
		...analysis,
		findings: findings.filter(owns).map(withOwnEffects),
		warnings: warnings.filter(owns)
	};
}
function ownershipIn(spec, isChecked) {
	const isOwn = ({ place }) => place.path === spec.path;
	const onlyDeclares = !spec.requirements.some(isOwn);
	const mentioned = new Set(namesOf$1([
		...spec.assumptions,
		...spec.requirements,
		...spec.guarantees
	].filter(isOwn)));
	const branches = spec.files.get(spec.path)?.includes.map((path) => reachedFrom(spec, path)) ?? [];
	const checked = checkedBranchesOf(spec, isChecked);
	const liesWithin = (some, parts) => some.some((paths) => parts.every(({ place }) => paths.has(place.path)));
	return (item) => {
		const members = membersOf(item);
		if (item.kind === "conflict" || item.kind === "guarantee" || item.kind === "unread") return !liesWithin(checked, members.length > 0 ? members : [item]);
		if (members.length > 0) return !liesWithin(branches, members);
		if ("of" in item) return !onlyDeclares && (isOwn(item) || mentioned.has(item.of));
		return isOwn(item) && !(onlyDeclares && "enumeration" in item);
	};
}
function reachedFrom({ files }, path) {
	const reached = new Set([path]);
	for (const next of reached) for (const included of files.get(next)?.includes ?? []) reached.add(included);
	return reached;
}
// src/lint/waive.ts
const WAIVABLE = KINDS.filter((kind) => checkOf(kind).waivedUnder !== "never" && kind !== "exception");
function withWaivers(analysis, files, tolerates) {
	const { spec, stopped } = analysis;
	const waivers = waiversIn(spec);
	if (waivers.length === 0) return analysis;
	requireReasons(waivers, ({ place: { path, line } }) => tolerates?.(path, oneLine$1(spec.files.get(path)?.lines[line - 1] ?? "")) === true);
	const bySubject = new Map();
	for (const waiver of waivers) for (const subject of reachOf(waiver)) append(bySubject, subject, waiver);
	const idle = new Set(waivers.filter(({ note }) => standsIn(files)(note)));
	const waived = [];
	const stands = (item) => {
		const cover = subjectsOf$1(item).flatMap((subject) => bySubject.get(subject) ?? []).filter((waiver) => covers(waiver, item));
		for (const waiver of cover) idle.delete(waiver);
		if (cover[0] && item.kind !== "waived") waived.push({
			kind: "waived",
			place: item.place,
			item,
			waiver: cover[0]
		});
		return cover.length === 0;
	};
	const [findings, warnings] = [analysis.findings.filter(stands), analysis.warnings.filter(stands)];
	const onlyDeclares = !spec.requirements.some(standsIn(files));
	const unmatched = [...idle].filter(({ subject, other }) => !stopped && ("sentence" in subject || !onlyDeclares) && !other?.includes(".md#")).filter((waiver) => !mayAnswerAQuestion(waiver, spec, findings)).map(unmatchedEvidence);
	return {
		...analysis,
		findings,
		warnings: inReadingOrder(spec, [
			...warnings,
			...waived,
			...unmatched
		])
	};
}
function mayAnswerAQuestion(waiver, { inferred, requirements, files }, findings) {
	const isInConflict = findings.some((item) => isDisagreement(item) && membersOf(item).some((it) => it === waiver.subject));
	const { subject, other, note } = waiver;
	if (!inferred || isInConflict || other === void 0) return false;
	return requirements.some((rule) => rule !== subject && isAimedAt(waiver, rule)) || [...files.values()].some((file) => refersToSection(other, note.place.path, file));
}
function kindOf({ waives }) {
	return WAIVABLE.find((kind) => `${kind}s` === waives) ?? waives;
}
function covers(waiver, item) {
	const kind = kindOf(waiver);
	if (!isDisagreement(item)) return kind === item.kind && waiver.other === void 0;
	if (kind !== "conflict" && (kind !== "question" || item.kind === "conflict")) return false;
	return membersOf(item).some((member) => member !== waiver.subject && isAimedAt(waiver, member));
}
function reachOf(waiver) {
	const { subject } = waiver;
	if ("sentence" in subject) return ["gap", "open"].includes(kindOf(waiver)) ? [...namesIn(subject.response)] : [subject];
	return "type" in subject && subject.type.kind === "enum" ? [subject, subject.type.enumeration] : [subject];
}
function unmatchedEvidence(waiver) {
	const { subject, note, other } = waiver;
	const waives = kindOf(waiver) + (other === void 0 ? "" : ` with ${other}`);
	return {
		kind: "evidence",
		place: note.place,
		subject,
		severity: "warning",
		status: "unmatched",
		waives,
		waivable: WAIVABLE
	};
}
// src/lint/family-gaps.ts
function lacksSomething({ findings, warnings, guarantees = [] }) {
	if (guarantees.some(({ guarantee }) => isAboutStories(guarantee))) return true;
	return findings.some((item) => isLack(item) || item.kind === "guarantee") || warnings.some(isLack);
}
function filledBy(whole, analysis, isShared, local) {
	const lacking = new Map([
		...whole.gaps,
		...whole.unused,
		...whole.open
	].map((lack) => [subjectOf(lack), lack]));
	const remains = (item) => {
		if (!isLack(item) || !isShared(normalPath(item.place.path))) return [item];
		const lack = lacking.get(subjectOf(item));
		if (lack?.kind !== "gap" || item.kind !== "gap") return lack ? [item] : [];
		return [{
			...item,
			mentioned: lack.mentioned,
			situation: lack.situation
		}];
	};
	const verdicts = new Map(whole.guarantees.map((it) => [whereaboutsOf(it.guarantee), it]));
	const rejudged = (alone) => {
		const { place, guarantee, status } = alone;
		const together = verdicts.get(whereaboutsOf(guarantee));
		const isFilled = status === "open" && together?.status === "proven";
		if (!together || !(isFilled || isAboutStories(guarantee) && together.status !== status)) return alone;
		if (together.status === "proven") return {
			...together,
			place,
			guarantee,
			by: together.by.map(local)
		};
		if (together.status !== "open" || !together.story) return {
			...together,
			place,
			guarantee
		};
		const steps = together.story.steps.map((step) => ({
			...step,
			responses: step.responses.map((it) => ({
				...it,
				by: it.by.map(local)
			}))
		}));
		return {
			...together,
			place,
			guarantee,
			story: {
				...together.story,
				steps
			}
		};
	};
	const alone = analysis.guarantees ?? [];
	const guarantees = alone.map(rejudged);
	const changed = guarantees.filter((it) => !alone.includes(it));
	const findings = changed.filter((it) => it.status === "open");
	const warnings = changed.filter((it) => it.status === "vacuous");
	const added = findings.length + warnings.length > 0 ? withWaivers({
		...analysis,
		findings,
		warnings
	}, []) : {
		findings,
		warnings
	};
	const isWaivedNow = (subject) => added.warnings.some((it) => it.kind === "waived" && membersOf(it)[0] === subject);
	const stands = (item) => {
		if (item.kind === "evidence") return item.status !== "unmatched" || !isWaivedNow(item.subject);
		return item.kind !== "guarantee" || guarantees.includes(item);
	};
	return {
		...analysis,
		findings: [...analysis.findings.flatMap(remains).filter(stands), ...added.findings],
		warnings: [...analysis.warnings.flatMap(remains).filter(stands), ...added.warnings],
		guarantees
	};
}
function isLack(item) {
	return item.kind === "gap" || item.kind === "unused" || item.kind === "open";
}
function subjectOf(lack) {
	const { name, place } = "of" in lack ? lack.of : lack.enumeration;
	return JSON.stringify([
		normalPath(place.path),
		name,
		"variant" in lack && lack.variant
	]);
}
// src/lint/siblings.ts
var UnclearTimes = class extends Error {
	mistakes;
	constructor(mistakes) {
		super(mistakes[0]?.message);
		this.mistakes = mistakes;
	}
};
function familiesOf(analyses) {
	if (!analyses.some(({ spec }) => spec.files.size > 1)) return [];
	const familyOf = new Map();
	const firstUser = new Map();
	for (const analysis of analyses) {
		const family = new Set([analysis]);
		familyOf.set(analysis, family);
		for (const identity of tiesOf(declaredPartOf(analysis.spec))) {
			const other = firstUser.get(identity) ?? analysis;
			firstUser.set(identity, other);
			for (const member of family.has(other) ? [] : familyOf.get(other) ?? []) {
				family.add(member);
				familyOf.set(member, family);
			}
		}
	}
	return [...new Set(familyOf.values())].map((family) => analyses.filter((analysis) => family.has(analysis))).filter((family) => family.length > 1 && (family.some(lacksSomething) || !isCovered(family) || family.some(overridesElsewhere)));
}
function tiesOf({ declarations, requirements, guarantees, files }) {
	const paths = [...files.keys()].map(normalPath);
	return namesOf$1([...requirements, ...guarantees]).map((of) => (of.lifeCycle && declarations[of.index + 1]) ?? of).filter(isOutput).flatMap((of) => (of.place.path === files.keys().next().value ? paths : [normalPath(of.place.path)]).map((path) => `${path} ${identityOf$2(of)}`));
}
function overridesElsewhere({ spec }) {
	return spec.requirements.some((rule) => referencesUnder(rule).some(({ reference }) => reference.includes("#")));
}
function isCovered(family) {
	return family.map(pathsOf).some((paths) => family.every(({ spec }) => paths.has(normalPath(spec.path))));
}
function withSiblings(family, checkpoint) {
	const { spec: whole, mistakes } = merged(family.map(({ spec }) => declaredPartOf(spec)));
	if (mistakes.length > 0) throw new UnclearTimes(mistakes);
	const study = studyOf(whole, [...whole.files.values()], checkpoint);
	const { conflicts: found, stopped } = sharedConflicts(family, study, checkpoint);
	const pathSets = family.map(pathsOf);
	const roots = new Set(family.map(({ spec }) => normalPath(spec.path)));
	const shared = found.map((conflict) => ({
		...conflict,
		repairs: conflict.repairs.filter(isSayableIn(family))
	}));
	return family.map((alone, index) => {
		const { spec } = alone;
		const local = localRulesOf(spec);
		const isShared = (path) => pathSets.some((paths, other) => other !== index && paths.has(path));
		const analysis = stopped ? alone : followingOverrides(study, filledBy(study, alone, isShared, local));
		const takesPart = ({ members }) => {
			const paths = members.map(pathOf);
			return paths.some((path) => roots.has(path)) ? paths.includes(normalPath(spec.path)) : paths.some((path) => pathSets[index]?.has(path));
		};
		const localise = viewFrom(spec, local);
		const added = inReportOrder(shared.filter(takesPart), whole.requirements).map(localise);
		const conflicts = [...analysis.findings.filter((finding) => finding.kind === "conflict"), ...added];
		const others = analysis.findings.filter(({ kind }) => kind !== "conflict");
		const bySize = conflicts.sort((a, b) => a.members.length - b.members.length);
		const proved = new Set(shared.map(pairKeyOf));
		const warnings = analysis.warnings.filter((it) => it.kind !== "question" || !proved.has(pairKeyOf(it)));
		return {
			...analysis,
			warnings,
			findings: [...bySize, ...others],
			...stopped && !analysis.stopped && { stopped }
		};
	});
}
function sharedConflicts(family, study, checkpoint) {
	const pathSets = family.map(pathsOf);
	const pathSetOf = new Map(family.map((analysis) => [normalPath(analysis.spec.path), pathsOf(analysis)]));
	const whole = study.spec;
	let stopped;
	const conflictsIn = (spec) => {
		const analysis = spec === whole ? study : analyse(spec, checkpoint);
		stopped ??= analysis.stopped;
		return analysis.conflicts.filter(({ members }) => !pathSets.some((paths) => members.every((member) => paths.has(pathOf(member)))));
	};
	const keyOf = ({ members }) => members.map(whereaboutsOf).join();
	const found = new Map(conflictsIn(whole).map((conflict) => [keyOf(conflict), conflict]));
	const common = whole.assumptions.filter((assumption) => pathSets.every((paths) => paths.has(pathOf(assumption))));
	const hasBystander = family.length > 2 && common.length < whole.assumptions.length;
	const tried = new Set();
	for (const suspect of hasBystander ? conflictsIn({
		...whole,
		assumptions: common
	}) : []) {
		if (found.has(keyOf(suspect))) continue;
		const known = new Set(suspect.members.map(pathOf).flatMap((path) => pathSetOf.get(path) ?? pathSets.filter((paths) => paths.has(path))).flatMap((paths) => [...paths]));
		const group = [...known].sort().join();
		if (tried.has(group)) continue;
		tried.add(group);
		const isKnown = (statement) => known.has(pathOf(statement));
		const part = {
			assumptions: whole.assumptions.filter(isKnown),
			requirements: whole.requirements.filter(isKnown)
		};
		for (const conflict of conflictsIn({
			...whole,
			...part
		})) if (!found.has(keyOf(conflict))) found.set(keyOf(conflict), conflict);
	}
	return {
		conflicts: [...found.values()],
		stopped
	};
}
function pathOf({ place }) {
	return normalPath(place.path);
}
function pathsOf({ spec }) {
	return new Set([...spec.files.keys()].map(normalPath));
}
function isSayableIn(family) {
	return (repair) => repair.kind !== "strengthen" || family.filter((analysis) => pathsOf(analysis).has(pathOf(repair.member))).every(({ spec }) => [...namesIn(repair.added)].every((of) => spec.declarations.some((known) => identityOf$2(known) === identityOf$2(of))));
}
function localRulesOf(spec) {
	const known = new Map(spec.requirements.map((requirement) => [whereaboutsOf(requirement), requirement]));
	const seen = new Map();
	return (member) => {
		const { id, place } = known.get(whereaboutsOf(member)) ?? member;
		const requirement = seen.get(member) ?? {
			...member,
			id,
			place
		};
		seen.set(member, requirement);
		return requirement;
	};
}
function viewFrom(spec, local) {
	const localFinding = (finding) => {
		if (finding.kind === "conflict") return {
			...finding,
			members: finding.members.map(local)
		};
		if (finding.kind === "duplicate") return {
			...finding,
			requirement: local(finding.requirement),
			sameAs: local(finding.sameAs)
		};
		return "requirement" in finding ? {
			...finding,
			requirement: local(finding.requirement)
		} : finding;
	};
	return (conflict) => {
		const members = conflict.members.map(local);
		const repairs = conflict.repairs.flatMap((repair) => {
			const { adds, clears } = repair.effects;
			const effects = {
				...repair.effects,
				adds: adds.map(localFinding),
				clears: {
					...clears,
					first: clears.first.map((others) => others.map(local))
				}
			};
			if (repair.kind === "override") return [{
				...repair,
				effects,
				member: local(repair.member),
				loser: local(repair.loser)
			}];
			if (repair.kind !== "assume") return [{
				...repair,
				effects,
				member: local(repair.member),
				path: local(repair.member).place.path
			}];
			const written = assumeNever(spec, conflict.clash);
			return written ? [{
				...repair,
				effects,
				path: spec.path,
				edit: written.edit,
				id: written.assumption.id
			}] : [];
		});
		const { place } = members.findLast((member) => member.place.path === spec.path) ?? conflict;
		return {
			...conflict,
			members,
			place,
			repairs
		};
	};
}
// src/lint/lint.ts
function lintWhole(spec, checkpoint) {
	const study = studyOf(spec, [...spec.files.values()], checkpoint);
	return withWaivers(analysisOf(study), study.files);
}
function lintFiles(paths, readFile, options = {}) {
	const { tolerates, isSpec, ...limits } = options;
	const named = new Set(paths.map(normalPath));
	const isChecked = (path) => named.has(normalPath(path)) || isSpec?.(path) === true;
	const studies = new Map();
	const mistakes = new Map();
	for (const path of new Set(paths)) {
		const studied = studyFile(path, {
			readFile,
			tolerates,
			checkpoint: startDeadline(limits)
		}, isChecked);
		if (studied.study) studies.set(path, studied.study);
		mistakes.set(path, studied.mistakes);
	}
	const faultsOf = faultsAcross([...studies.values()].map(({ spec }) => spec));
	for (const [path, study] of studies) {
		const { remarks, mistakes: cycles } = faultsOf(study.spec);
		if (remarks.length > 0) studies.set(path, {
			...study,
			spec: {
				...study.spec,
				remarks: [...study.spec.remarks, ...remarks]
			}
		});
		if (!mistakes.get(path)?.length) mistakes.set(path, cycles);
	}
	for (const project of projectsOf([...studies.values()].map(({ spec }) => spec))) addQuestions(project, studies, startDeadline(limits));
	const analyses = new Map();
	const attempt = (affected, work) => {
		try {
			for (const analysis of work()) analyses.set(analysis.spec.path, analysis);
		} catch (error) {
			for (const path of affected) {
				analyses.delete(path);
				if (!mistakes.get(path)?.length) mistakes.set(path, mistakesIn(path, error));
			}
		}
	};
	for (const [path, study] of studies) attempt([path], () => [ownAnalysisOf(study, isChecked, tolerates)]);
	for (const family of familiesOf([...analyses.values()])) attempt(family.map(({ spec }) => spec.path), () => withSiblings(family, startDeadline(limits)));
	return paths.map((path) => resultOf(path, analyses.get(path), mistakes.get(path) ?? []));
}
function resultOf(path, analysis, mistakes) {
	if (analysis && mistakes.length === 0) return {
		kind: "analysed",
		path,
		analysis
	};
	const findings = analysis?.findings.filter(({ kind }) => kind === "conflict") ?? [];
	return {
		kind: "unreadable",
		path,
		mistakes,
		...analysis && findings.length > 0 && { partial: {
			spec: analysis.spec,
			findings,
			warnings: []
		} }
	};
}
function studyFile(path, options, isChecked) {
	const { readFile, checkpoint } = options;
	let content;
	try {
		content = readFile(path);
	} catch (error) {
		return { mistakes: refusal(path, messageOf(error)) };
	}
	if (content === void 0) return { mistakes: refusal(path, "There is no such file.") };
	let mistakes = [];
	try {
		const reading = readSpec(path, content, options);
		if (!reading.ok) mistakes = withMends(reading, options);
		const spec = reading.ok ? reading.spec : reading.partial;
		return {
			study: spec && ownStudyOf(spec, isChecked, checkpoint),
			mistakes
		};
	} catch (error) {
		const found = mistakesIn(path, error);
		return { mistakes: mistakes.length > 0 ? mistakes : found };
	}
}
function addQuestions(project, studies, checkpoint) {
	let found;
	try {
		found = questionsInWordsAcross(project, checkpoint);
	} catch (error) {
		if (!(error instanceof OutOfTime)) throw error;
	}
	for (const study of project.flatMap(({ path }) => studies.get(path) ?? [])) {
		const { spec, questions, stopped } = study;
		studies.set(spec.path, {
			...study,
			questions: [...questions, ...found?.get(spec.path) ?? []],
			stopped: stopped ?? (found ? void 0 : "time-limit")
		});
	}
}
function ownStudyOf(spec, isChecked, checkpoint) {
	const own = [...spec.files.values()].filter(({ path }) => path === spec.path);
	const answersFor = filesAnsweredFor(spec, isChecked);
	return studyOf(spec, own, checkpoint, ({ place }) => answersFor.has(place.path));
}
function ownAnalysisOf(study, isChecked, tolerates) {
	return withWaivers(ownedPartOf(analysisOf(withPairsSettled(study)), isChecked), study.files, tolerates);
}
function analysisOf(study) {
	const { spec, conflicts, guarantees, lifeCycles, stopped } = study;
	const others = FINDING_KINDS.flatMap((kind) => kind === "conflict" ? [] : checkOf(kind).findings(study));
	const warnings = KINDS.flatMap((kind) => checkOf(kind).warnings?.(study) ?? []);
	return {
		spec,
		findings: [...conflicts, ...inReadingOrder(spec, others)],
		warnings: inReadingOrder(spec, warnings),
		guarantees,
		lifeCycles,
		stopped
	};
}
function mistakesIn(path, error) {
	if (error instanceof NoSituation) return [error.mistake];
	if (error instanceof BadWaivers || error instanceof UnclearTimes) return error.mistakes;
	if (error instanceof OutOfTime) return refusal(path, `The file was not checked: ${error.message} while reading it.`);
	throw error;
}
function refusal(path, message) {
	return [{
		path,
		line: 1,
		column: 1,
		message
	}];
}
// src/analysis/diff/vocabulary.ts
var SharedVocabulary = class {
	declarations = [];
	inBoth = new Set();
	shared = new Map();
	constructor(before, after) {
		const names = new Set(after.map(identityOf$1));
		const byName = new Map(before.map((old) => [identityOf$1(old), old]));
		const renamed = new Map(before.filter((old) => !names.has(identityOf$1(old))).map((old) => [wordingOf(old), old]));
		for (const current of after) {
			const old = byName.get(identityOf$1(current)) ?? renamed.get(wordingOf(current));
			const type = old && !this.shared.has(old) ? widest(current.type, old.type) : void 0;
			this.declare(old && type ? [current, old] : [current], type ?? current.type);
		}
		for (const old of before) if (!this.shared.has(old)) this.declare([old], old.type);
	}
	sharedOf(declaration) {
		return this.shared.get(declaration) ?? declaration;
	}
	isInBoth(declaration) {
		return this.inBoth.has(this.sharedOf(declaration));
	}
	defaultsOf(declarations) {
		return new Map(declarations.flatMap((own) => {
			if (own.default === void 0) return [];
			const of = this.sharedOf(own);
			const variant = variantsOf(own)[own.default];
			return [[of, variant === void 0 ? own.default * stepsPerStep(scaleOf(own), scaleOf(of)) : variantsOf(of).indexOf(variant)]];
		}));
	}
	rangeOf(declaration) {
		const { type } = declaration;
		const of = this.sharedOf(declaration);
		if (isInferred(declaration) || isClock(declaration)) return allOf([]);
		if (type.kind === "int") return this.expression(allOf([compareTo(declaration, ">=", type.min), compareTo(declaration, "<=", type.max)]));
		if (type.kind === "bool" || variantsOf(of).length === type.enumeration.variants.length) return allOf([]);
		return anyOf(type.enumeration.variants.map((variant) => hasValue(of, variantsOf(of).indexOf(variant))));
	}
	translate(statement) {
		return {
			...statement,
			condition: this.expression(statement.condition),
			response: this.expression(statement.response)
		};
	}
	declare(versions, type) {
		const shared = {
			...versions[0],
			type,
			default: void 0,
			index: this.declarations.length
		};
		this.declarations.push(shared);
		if (versions.length > 1) this.inBoth.add(shared);
		for (const version of versions) this.shared.set(version, shared);
	}
	expression(expression) {
		switch (expression.kind) {
			case "constant": return expression;
			case "flag": return {
				kind: "flag",
				of: this.sharedOf(expression.of)
			};
			case "variant": {
				const of = this.sharedOf(expression.of);
				return hasValue(of, variantsOf(of).indexOf(variantsOf(expression.of)[expression.variant] ?? ""));
			}
			case "compare": return withNames(expression, (of) => this.sharedOf(of));
			case "not": return {
				kind: "not",
				operand: this.expression(expression.operand)
			};
			case "and":
			case "or": return {
				kind: expression.kind,
				operands: expression.operands.map((operand) => this.expression(operand))
			};
		}
	}
};
function identityOf$1({ name, inferredFrom }) {
	return inferredFrom?.key ?? name;
}
function wordingOf({ phrase, action, as, name }) {
	return (phrase ?? action ?? as ?? name).toLowerCase();
}
function variantsOf({ type }) {
	return type.kind === "enum" ? type.enumeration.variants : [];
}
function widest(a, b) {
	if (a.kind !== b.kind) return void 0;
	if (a.kind === "int" && b.kind === "int") return commonType(a, b);
	if (a.kind !== "enum" || b.kind !== "enum") return a;
	const variants = [...new Set([...a.enumeration.variants, ...b.enumeration.variants])];
	return {
		kind: "enum",
		enumeration: {
			...a.enumeration,
			variants
		}
	};
}
// src/analysis/diff/growth.ts
function hasGrown(before, after, checkpoint) {
	const typesOf = ({ members }) => JSON.stringify(namesOf$1(members).map(({ role, type }) => [role, type.kind === "enum" ? type.enumeration.variants : type]));
	const assumed = new Set(after.spec.assumptions.map(({ sentence }) => fold(sentence)));
	const keepsAssumptions = before.spec.assumptions.every(({ sentence }) => assumed.has(fold(sentence)));
	const gaveWay = before.members.some((it) => asWritten(it) !== it);
	if (namesOf$1(after.members).some(isInferred) || keepsAssumptions && !gaveWay && typesOf(before) === typesOf(after)) return false;
	const [was, now] = [namesByName(before), namesByName(after)];
	const vocabulary = new SharedVocabulary([...was.values()], [...now.values()]);
	const drivers = new Set(namesOf$1(after.members).filter(isDriver).map((of) => vocabulary.sharedOf(of)));
	const variableOf = variablesFrom(0);
	const regionOf = ({ members, spec }, names) => {
		const rename = (of) => names.get(of.name) ?? of;
		const shared = (it) => vocabulary.translate({
			...it,
			condition: withNames(it.condition, rename),
			response: withNames(it.response, rename)
		});
		const assumptions = spec.assumptions.map(shared);
		const problem = new Problem({
			...spec,
			declarations: vocabulary.declarations,
			assumptions
		}, checkpoint, variableOf);
		const rules = members.map((member) => problem.ruleOf(shared(member)));
		const rangesOf = (test) => namesOf$1(members).filter(test).map((of) => problem.formulaOf(vocabulary.rangeOf(rename(of))));
		const fails = not(project(problem, and([...rangesOf(isOutput), ...rules.map(({ kept }) => kept)])));
		return project({
			checkpoint,
			isChosen: (it) => !drivers.has(problem.declarationOf(it))
		}, and([
			...rangesOf(isDriver),
			...problem.worldOf(rules),
			fails
		]));
	};
	return new Solver(checkpoint, [regionOf(after, now)]).allows(not(regionOf(before, was)));
}
function namesByName({ members, spec }) {
	return new Map([...namesOf$1(spec.assumptions), ...namesOf$1(members)].map((of) => [of.name, of]));
}
// src/review/lineage.ts
function lineageOf(before, after, pathOf) {
	const earlier = statementsIn(before).map((statement) => ({
		...sightingOf(statement, pathOf),
		statement
	}));
	const successors = successorsOf(earlier, statementsIn(after).map((statement) => sightingOf(statement)));
	const taken = new Set([...successors.values()].map(({ name }) => name));
	const names = new Map(earlier.map((it) => {
		const fallback = taken.has(it.name) ? `${it.name} (gone)` : it.name;
		return [whereaboutsOf(it.statement), successors.get(it)?.name ?? fallback];
	}));
	const moved = [...successors].filter(([was, now]) => was.path !== now.path);
	const declarations = successorsOf(declaredIn$1(before, pathOf), declaredIn$1(after));
	return {
		pathOf,
		nameOf: (statement) => names.get(whereaboutsOf(statement)) ?? nameOf(statement, pathOf),
		moves: [...moved, ...declarations].map(([was, now]) => ({
			from: was.path,
			to: now.path
		})),
		moved: new Set(moved.map(([, now]) => now.name))
	};
}
function statementsIn(specs) {
	const all = specs.flatMap((spec) => [
		...spec.assumptions,
		...spec.requirements,
		...spec.guarantees
	]);
	return [...new Map(all.map((statement) => [whereaboutsOf(statement), statement])).values()];
}
function sightingOf(statement, pathOf = (path) => path) {
	return {
		path: pathOf(statement.place.path),
		name: nameOf(statement, pathOf),
		words: fold(statement.sentence)
	};
}
function declaredIn$1(specs, pathOf = (path) => path) {
	const sighting = ({ name, phrase, action, place }) => {
		const path = pathOf(place.path);
		return {
			path,
			name: `${path} ${name}`,
			words: JSON.stringify([
				name,
				phrase,
				action
			])
		};
	};
	const all = specs.flatMap(({ declarations }) => declarations.filter((of) => !isInferred(of)).map(sighting));
	return [...new Map(all.map((it) => [it.name, it])).values()];
}
function successorsOf(before, after) {
	const missingFrom = (others) => {
		const known = new Set(others.map(({ name, words }) => `${name}\n${words}`));
		return ({ name, words }) => !known.has(`${name}\n${words}`);
	};
	const arrivals = new Map();
	for (const it of after.filter(missingFrom(before))) append(arrivals, it.words, it);
	const successors = new Map();
	for (const it of before.filter(missingFrom(after))) {
		const waiting = arrivals.get(it.words) ?? [];
		const successor = waiting.length > 1 ? waiting.shift() : waiting[0];
		if (successor) successors.set(it, successor);
	}
	return successors;
}
// src/review/guarantees.ts
const MOST_STEPS_BLAMED = 30;
function guaranteeChangesOf(before, after, naming) {
	const earlier = new Map(before.flatMap(({ spec, guarantees = [] }) => guarantees.map((was) => [naming.nameOf(was.guarantee), {
		was,
		spec
	}])));
	const judged = new Map();
	for (const it of after.flatMap(({ guarantees = [] }) => guarantees)) if (judged.get(nameOf(it.guarantee))?.status !== "open") judged.set(nameOf(it.guarantee), it);
	return [...judged.values()].flatMap((now) => {
		const { was, spec } = earlier.get(nameOf(now.guarantee)) ?? {};
		if (!was || !spec) return [{
			now,
			was,
			isRewritten: false
		}];
		const isRewritten = fold(was.guarantee.sentence) !== fold(now.guarantee.sentence);
		if (!isRewritten && was.status === now.status) return [];
		if (isRewritten || now.status !== "open") return [{
			now,
			was,
			isRewritten
		}];
		const current = statementsIn(after.map((analysis) => analysis.spec));
		return [{
			now,
			was,
			isRewritten,
			causes: now.story ? storyCausesOf(now.story, was, spec, current, naming) : causesOf(was, spec, now.counterexample, current, naming)
		}];
	});
}
function describeGuaranteeChange({ now, was, causes }) {
	const { id, sentence } = now.guarantee;
	if (now.status === "proven" && was && was.status !== "proven") return `This change proves ${id}. ${describeJudgement(now)}`;
	if (now.status !== "open") return describeJudgement(now);
	if (causes && was?.status === "proven") return `This change breaks ${id}: ${sentence}`;
	return `${id} does not hold: ${sentence}`;
}
function describeCause({ was, now }) {
	if (!was) return `The story uses ${now.id}, which is new.`;
	if (!("sentence" in was)) return `It held before, because ${was.name} had fewer values.`;
	return `It held before, because of ${labelOf(was)}, which ${now ? "said" : "is now removed. It said"}: ${was.sentence}`;
}
function storyCausesOf(story, held, before, after, naming) {
	const earlier = new Map(before.requirements.map((was) => [naming.nameOf(was), was]));
	const used = rulesIn(story).flatMap((now) => {
		const was = earlier.get(nameOf(now));
		return was?.sentence === now.sentence ? [] : [{
			was,
			now,
			path: now.place.path
		}];
	});
	const scenarios = [...story.steps.map(({ scenario }) => scenario).reverse().slice(0, MOST_STEPS_BLAMED), []];
	return [...used.reverse(), ...scenarios.flatMap((scenario) => causesOf(held, before, scenario, after, naming))];
}
function causesOf(held, before, counterexample, after, naming) {
	const bindings = new Map(counterexample.map((binding) => [binding.of.name, binding]));
	const values = new Map();
	const widened = [];
	for (const of of before.declarations) {
		const binding = bindings.get(of.name);
		if (!binding) continue;
		const [was, now] = [of.type, binding.of.type];
		const value = was.kind === "enum" ? was.enumeration.variants.indexOf(valueText(binding)) : binding.value;
		const path = binding.of.place.path;
		values.set(of, value);
		if (was.kind === "enum" && now.kind === "enum" && value < 0) widened.push({
			was: was.enumeration,
			now: now.enumeration,
			path
		});
		if (was.kind === "int" && (value < was.min || value > was.max)) widened.push({
			was: of,
			now: binding.of,
			path
		});
	}
	const proof = new Set(held.status === "proven" ? held.by : []);
	const current = new Map(after.map((it) => [nameOf(it), it]));
	const excludes = (statement) => namesOf$1([statement]).every((of) => values.has(of)) ? !holds(statement, (of) => values.get(of) ?? 0) : proof.has(statement);
	const statements = [...new Set([
		...proof,
		...before.assumptions,
		...before.requirements
	])].map((was) => ({
		was,
		now: current.get(naming.nameOf(was)),
		path: naming.pathOf(was.place.path)
	})).filter(({ was, now }) => now?.sentence !== was.sentence && excludes(was));
	return [
		...statements.filter(({ was }) => proof.has(was)),
		...widened,
		...statements.filter(({ was }) => !proof.has(was))
	];
}
// src/review/evidence-loosening.ts
function evidenceLoosenings({ before, after, paths }, lineage) {
	const known = new Set(before && waiversIn(before).map((waiver) => identityOf(waiver, lineage)));
	const waivers = waiversIn(after).filter((waiver) => !known.has(identityOf(waiver, AS_NOW))).map((waiver) => ({
		kind: "waiver",
		at: waiver.note.place,
		waiver
	}));
	if (!before) return waivers;
	const own = new Set(statementsIn([before]).filter(({ place }) => paths.has(lineage.pathOf(place.path))));
	const guarantees = before.guarantees.filter((guarantee) => own.has(guarantee));
	return [
		...waivers,
		...guaranteesLost(guarantees, after, lineage),
		...confirmationsLost([...own], after, lineage),
		...keysNoLongerRequired(before, after, paths, lineage)
	];
}
function describeEvidenceLoosening(loosening) {
	switch (loosening.kind) {
		case "waiver": {
			const { subject, waives, reason } = loosening.waiver;
			return `${labelOf(subject)} has a new waiver for "${waives}": ${reason}`;
		}
		case "guarantee-lost": {
			const { id, sentence } = loosening.guarantee;
			return `The guarantee ${id} is ${loosening.isRemoved ? "removed" : "rewritten"}. It said: ${sentence}`;
		}
		case "confirmation-lost": {
			const { id, who, isRemoved } = loosening;
			return isRemoved ? `${id}, which ${who} confirmed, is removed.` : `${id} loses its confirmation by ${who}.`;
		}
		case "not-required": return `Requirements no longer need ${listText(loosening.keys.map((key) => `"${key}"`), "or")}.`;
	}
}
function identityOf({ subject, waives, reason }, naming) {
	return JSON.stringify([
		"sentence" in subject ? naming.nameOf(subject) : subject.name,
		waives,
		fold(reason)
	]);
}
function guaranteesLost(earlier, after, naming) {
	const sentences = new Set(after.guarantees.map(({ sentence }) => fold(sentence)));
	const current = new Map(after.guarantees.map((guarantee) => [nameOf(guarantee), guarantee]));
	return earlier.filter(({ sentence }) => !sentences.has(fold(sentence))).map((guarantee) => {
		const now = current.get(naming.nameOf(guarantee));
		return {
			kind: "guarantee-lost",
			at: now?.place ?? after.path,
			guarantee,
			isRemoved: !now
		};
	});
}
function confirmationsLost(earlier, after, naming) {
	const signed = earlier.flatMap((statement) => signaturesOf(statement).flatMap(({ who, fingerprint, isCurrent }) => isCurrent ? {
		id: statement.id,
		name: naming.nameOf(statement),
		who,
		fingerprint
	} : []));
	if (signed.length === 0) return [];
	const statements = statementsIn([after]);
	const current = new Map(statements.map((statement) => [nameOf(statement), statement]));
	const kept = new Set(statements.flatMap((statement) => signaturesOf(statement).flatMap(({ who, fingerprint }) => [nameOf(statement), fingerprint].map((mark) => `${mark} ${fold(who)}`))));
	return signed.filter(({ name, who, fingerprint }) => ![name, fingerprint].some((mark) => kept.has(`${mark} ${fold(who)}`))).map(({ id, name, who }) => {
		const now = current.get(name);
		return {
			kind: "confirmation-lost",
			at: now?.place ?? after.path,
			id,
			who,
			isRemoved: !now
		};
	});
}
function keysNoLongerRequired(before, after, paths, lineage) {
	const asked = new Map([...before.files].map(([path, file]) => [lineage.pathOf(path), requiredIn(file)?.keys ?? []]));
	const homes = new Map(after.requirements.map((it) => [nameOf(it), it.place.path]));
	const sources = new Map();
	for (const it of before.requirements) append(sources, homes.get(lineage.nameOf(it)), lineage.pathOf(it.place.path));
	return [...paths].flatMap((path) => {
		const file = after.files.get(path);
		if (!file) return [];
		const now = requiredIn(file);
		const keys = [...new Set([path, ...sources.get(path) ?? []].flatMap((source) => asked.get(source) ?? []))].filter((key) => !now?.keys.includes(key));
		return keys.length > 0 ? {
			kind: "not-required",
			at: now?.place ?? path,
			keys
		} : [];
	});
}
// src/review/loosening.ts
function specsLost({ deleted, currentPathOf }, revisions, lineage) {
	return deleted.flatMap((path) => {
		const to = currentPathOf(path);
		if (revisions.some((revision) => livesOn(to, revision, lineage))) return [];
		return [to === path ? {
			kind: "deleted",
			path
		} : {
			kind: "moved-out",
			path,
			to
		}];
	});
}
function looseningsOf(revision, lineage, losesFinding) {
	const { before, after } = revision;
	const added = [...newAssumptions(revision, losesFinding ? lineage.moved : new Set()), ...evidenceLoosenings(revision, lineage)];
	if (!before) return added;
	const { path } = after;
	const lostIncludes = [...before.files.keys()].map(lineage.pathOf).filter((file) => !after.files.has(file) && !revision.paths.has(file) && !livesOn(file, revision, lineage));
	const isUndeclared = declaredIn(before).length > 0 && declaredIn(after).length === 0 && after.requirements.length > 0;
	return [
		...isUndeclared ? [{
			kind: "undeclared",
			path
		}] : [],
		...after.inferred && !before.inferred && !isUndeclared ? [{
			kind: "infers",
			path
		}] : [],
		...lostIncludes.map((included) => ({
			kind: "include-removed",
			path,
			included
		})),
		...added,
		...fewerSituations(before, after),
		...noLongerRead(before, after)
	];
}
function overlookedIn(after, lineage) {
	const current = new Map(statementsIn(after).map((statement) => [nameOf(statement), statement]));
	const unread = after.flatMap(({ remarks }) => remarks.flatMap((it) => it.kind === "unread" ? fold(it.sentence) : []));
	const isInexact = (statement) => namesOf$1([statement]).some(isInferred);
	const isJudgedLess = (member) => {
		const now = current.get(lineage.nameOf(member));
		return now ? isInexact(now) && !isInexact(member) : unread.some((text) => text.includes(folded(member)));
	};
	return (finding, { path, inferred }) => {
		const startsInferring = !inferred && after.some((spec) => spec.inferred && spec.path === lineage.pathOf(path));
		return membersOf(finding).some(isJudgedLess) || startsInferring && finding.kind !== "conflict" && finding.kind !== "guarantee";
	};
}
function livesOn(path, { before, after, regrouping }, lineage) {
	if (!before || !regrouping?.files.has(path)) return false;
	const current = new Set(statementsIn([after]).map((statement) => nameOf(statement)));
	return statementsIn([before]).every((it) => lineage.pathOf(it.place.path) !== path || current.has(lineage.nameOf(it)));
}
function declaredIn({ declarations }) {
	return declarations.filter((of) => !isInferred(of) && !of.partOf);
}
function newAssumptions({ before, after, diff }, suspect) {
	const reworded = typeof diff === "string" ? [] : diff.reworded.map((pair) => pair.after);
	const known = new Set([...before?.assumptions ?? [], ...reworded].map(folded));
	return after.assumptions.filter((assumption) => !namesOf$1([assumption]).some(isInferred)).filter((assumption) => !known.has(folded(assumption)) || suspect.has(nameOf(assumption))).map((assumption) => {
		const earlier = before?.assumptions.find(({ id }) => id === assumption.id);
		return {
			kind: "assumption",
			assumption,
			...earlier && { earlier }
		};
	});
}
function fewerSituations(before, after) {
	const drivers = new Map(declaredIn(before).filter(isDriver).map((driver) => [driver.name, driver]));
	return declaredIn(after).flatMap((declaration) => {
		const earlier = drivers.get(declaration.name);
		if (!earlier) return [];
		if (!isDriver(declaration)) return [{
			kind: "now-output",
			declaration
		}];
		return losesValues(earlier, declaration) ? [{
			kind: "narrowed",
			declaration,
			earlier
		}] : [];
	});
}
function losesValues({ type: was }, { type: now }) {
	if (was.kind === "int" && now.kind === "int") {
		const finer = stepsPerStep(was, now);
		return !Number.isInteger(finer) || now.min > was.min * finer || now.max < was.max * finer;
	}
	if (was.kind !== "enum" || now.kind !== "enum") return false;
	return was.enumeration.variants.some((variant) => !now.enumeration.variants.includes(variant));
}
function noLongerRead(before, after) {
	const stillRead = new Set(after.requirements.map(folded));
	const lost = before.requirements.map(folded).filter((sentence) => !stillRead.has(sentence));
	return after.remarks.flatMap((remark) => (remark.kind === "unread" || remark.kind === "retired") && lost.some((sentence) => fold(remark.sentence).includes(sentence)) ? [{
		...remark,
		kind: "unread"
	}] : []);
}
function folded({ sentence }) {
	return fold(sentence);
}
// src/analysis/diff.ts
const NOTHING = {
	path: "",
	files: new Map(),
	inferred: false,
	enumerations: [],
	declarations: [],
	assumptions: [],
	requirements: [],
	guarantees: [],
	remarks: []
};
function diffSpecs(before = NOTHING, after = NOTHING, limits = {}) {
	const vocabulary = new SharedVocabulary(before.declarations, after.declarations);
	const problem = new Problem({
		...NOTHING,
		declarations: vocabulary.declarations
	}, startDeadline(limits));
	const meanings = new Map();
	for (const spec of [before, after]) {
		for (const name of spec.declarations) meanings.set(name, problem.formulaOf(vocabulary.rangeOf(name)));
		for (const statement of statementsOf(spec)) meanings.set(statement, problem.ruleOf(vocabulary.translate(statement)).kept);
	}
	const meaningOf = (by) => meanings.get(by) ?? TRUE;
	const pairs = pairUp(statementsOf(before), statementsOf(after));
	const alike = pairs.filter((pair) => isSameSentence(pair) || areEquivalent(meaningOf(pair.before), meaningOf(pair.after), problem.checkpoint));
	const paired = new Set(pairs.flatMap((pair) => [pair.before, pair.after]));
	const unchanged = new Set(alike.flatMap((pair) => [pair.before, pair.after]));
	const forbiddenOnlyBy = (strict, lenient) => {
		const ranges = strict.declarations.filter((declaration) => meaningOf(declaration) !== TRUE);
		const statements = statementsOf(strict).filter((statement) => !unchanged.has(statement));
		const [ours, theirs] = [vocabulary.defaultsOf(strict.declarations), vocabulary.defaultsOf(lenient.declarations)];
		const defaulted = strict.declarations.filter((of) => {
			const shared = vocabulary.sharedOf(of);
			return ours.has(shared) && ours.get(shared) !== theirs.get(shared) && vocabulary.isInBoth(of);
		});
		if (ranges.length + statements.length + defaulted.length === 0) return [];
		const [exact, plain] = [statementsOf(lenient).filter(isAllDeclared), statementsOf(lenient).filter((it) => !isAllDeclared(it))];
		const solver = new Solver(problem.checkpoint, [...lenient.declarations, ...exact].map(meaningOf));
		const supportFor = supportAmong(plain.map((it) => problem.ruleOf(vocabulary.translate(it))), problem);
		const isWhole = canBeWhole(ranges.length + statements.length, vocabulary.declarations.length);
		const find = (by) => {
			const mentioned = "sentence" in by ? namesOf$1([vocabulary.translate(by)]) : [vocabulary.sharedOf(by)];
			const support = "sentence" in by ? supportFor(problem.ruleOf(vocabulary.translate(by))) : [];
			const scenario = problem.least(solver, isWhole ? vocabulary.declarations : mentioned, and([not(meaningOf(by)), ...support]));
			return scenario ? [{
				by,
				scenario
			}] : [];
		};
		const outOfRange = ranges.flatMap(find);
		solver.add(and(ranges.map(meaningOf)));
		const byStatements = statements.flatMap(find);
		const findDefault = (by) => {
			const output = vocabulary.sharedOf(by);
			const rules = strict.requirements.map((it) => problem.ruleOf(vocabulary.translate(it))).filter(({ names }) => names.includes(output));
			const fallback = new Fallback(output, ours.get(output) ?? 0, problem.variableOf);
			const isOverridden = not(fallback.givesWayTo(rules.map(({ kept }) => kept)));
			const names = isWhole ? vocabulary.declarations : namesOfRules([...rules, { names: [output] }]);
			const scenario = problem.least(solver, names, isOverridden);
			return scenario ? [{
				by,
				scenario,
				isByDefault: true
			}] : [];
		};
		return [
			...outOfRange,
			...byStatements,
			...defaulted.flatMap(findDefault)
		];
	};
	const [nowForbidden, nowAllowed] = [forbiddenOnlyBy(after, before), forbiddenOnlyBy(before, after)];
	return {
		equivalent: nowForbidden.length + nowAllowed.length === 0,
		added: statementsOf(after).filter((statement) => !paired.has(statement)),
		removed: statementsOf(before).filter((statement) => !paired.has(statement)),
		changed: pairs.filter((pair) => !unchanged.has(pair.after)),
		reworded: alike.filter((pair) => pair.before.sentence !== pair.after.sentence),
		nowForbidden,
		nowAllowed
	};
}
function statementsOf({ assumptions, requirements }) {
	return [...assumptions, ...requirements];
}
function isSameSentence({ before, after }) {
	const saidBy = (it) => "inference" in it && it.inference && !isAllDeclared(it) ? fold([...it.inference.borrowed, it.sentence].join("\n")) : void 0;
	return saidBy(before) !== void 0 && saidBy(before) === saidBy(after);
}
function supportAmong(rules, problem) {
	const byOutput = new Map();
	for (const rule of rules) for (const name of rule.names.filter(isOutput)) append(byOutput, name, rule);
	const isPossible = problem.possibilityFor([]);
	return ({ names, response }) => [...new Set(names.flatMap((name) => byOutput.get(name) ?? []))].filter((other) => isPossible(and([response, other.response]))).map(({ kept }) => kept);
}
function pairUp(before, after) {
	const partners = new Map();
	const taken = new Set();
	const pairBy = (keyOf) => {
		const waiting = new Map();
		for (const old of before.toReversed()) if (!taken.has(old)) append(waiting, keyOf(old), old);
		for (const current of after) {
			const old = partners.has(current) ? void 0 : waiting.get(keyOf(current))?.pop();
			if (!old) continue;
			partners.set(current, old);
			taken.add(old);
		}
	};
	pairBy(({ id, positional, sentence }) => `${positional ? "" : id} ${sentence.toLowerCase()}`);
	pairBy(({ id }) => id);
	return after.flatMap((current) => {
		const old = partners.get(current);
		return old ? [{
			before: old,
			after: current
		}] : [];
	});
}
// node_modules/diff/libesm/util/yield.js
let enqueueTaskCalls = 0;
let lastSetTimeoutTime = 0;
function enqueueTask(callback) {
	if (++enqueueTaskCalls % 10 == 0 && Date.now() - lastSetTimeoutTime >= 50) {
		lastSetTimeoutTime = Date.now();
		setTimeout(callback, 0);
		return;
	}
	const { port1, port2 } = new MessageChannel();
	port1.onmessage = () => {
		port1.close();
		callback();
	};
	port2.postMessage(void 0);
}
// node_modules/diff/libesm/diff/base.js
var Diff = class Diff {
	diff(oldStr, newStr, options = {}) {
		let callback;
		if (typeof options === "function") {
			callback = options;
			options = {};
		} else if ("callback" in options) callback = options.callback;
		const oldString = this.castInput(oldStr, options);
		const newString = this.castInput(newStr, options);
		const oldTokens = this.removeEmpty(this.tokenize(oldString, options));
		const newTokens = this.removeEmpty(this.tokenize(newString, options));
		return this.diffWithOptionsObj(oldTokens, newTokens, options, callback);
	}
	diffWithOptionsObj(oldTokens, newTokens, options, callback) {
		var _a;
		const done = (lastComponent) => {
			let components = [];
			for (let component = lastComponent; component;) {
				const previous = component.previousComponent;
				delete component.previousComponent;
				components.push(component);
				component = previous;
			}
			components.reverse();
			if (plan) components = this.expandDiscarded(components, plan, options);
			let value = this.buildValues(components, newTokens, oldTokens);
			value = this.postProcess(value, options);
			if (callback) {
				enqueueTask(function() {
					callback(value);
				});
				return;
			} else return value;
		};
		let editLength = 1;
		let maxEditLength = oldTokens.length + newTokens.length;
		if (options.maxEditLength != null) maxEditLength = Math.min(maxEditLength, options.maxEditLength);
		const maxExecutionTime = (_a = options.timeout) !== null && _a !== void 0 ? _a : 1e400;
		const abortAfterTimestamp = Date.now() + maxExecutionTime;
		const oldNormalizedAll = oldTokens.map((token) => this.normalizeToken(token, options)), newNormalizedAll = newTokens.map((token) => this.normalizeToken(token, options));
		const plan = this.buildDiscardPlan(oldTokens, newTokens, oldNormalizedAll, newNormalizedAll, options);
		const oldNormalized = plan ? plan.discard.oldSkNorm : oldNormalizedAll;
		const newNormalized = plan ? plan.discard.newSkNorm : newNormalizedAll;
		const newLen = newNormalized.length, oldLen = oldNormalized.length;
		if (plan) maxEditLength -= plan.discard.discardedOld + plan.discard.discardedNew;
		if (maxEditLength < 0) {
			if (callback) enqueueTask(function() {
				callback(void 0);
			});
			return;
		}
		const initialPath = {
			oldPos: -1,
			lastComponent: void 0
		};
		let newPos = this.extractCommon(initialPath, newNormalized, oldNormalized, 0, options);
		if (initialPath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) return done(initialPath.lastComponent);
		const offset = newLen + 1;
		const bestPath = new Array(oldLen + newLen + 3);
		bestPath[offset] = initialPath;
		let minDiagonalToConsider = -1e400, maxDiagonalToConsider = 1e400;
		if (initialPath.oldPos + 1 >= oldLen) maxDiagonalToConsider = -1;
		if (newPos + 1 >= newLen) minDiagonalToConsider = 1;
		const execEditLength = () => {
			for (let k = Math.max(minDiagonalToConsider, -editLength); k <= Math.min(maxDiagonalToConsider, editLength); k += 2) {
				let basePath;
				const removePath = bestPath[offset + k - 1], addPath = bestPath[offset + k + 1];
				if (removePath) bestPath[offset + k - 1] = void 0;
				const canAdd = addPath && addPath.oldPos - k < newLen;
				const canRemove = removePath && removePath.oldPos + 1 < oldLen;
				if (!canAdd && !canRemove) {
					bestPath[offset + k] = void 0;
					continue;
				}
				if (!canRemove || canAdd && removePath.oldPos < addPath.oldPos) basePath = this.addToPath(addPath, true, false, 0, options);
				else basePath = this.addToPath(removePath, false, true, 1, options);
				newPos = this.extractCommon(basePath, newNormalized, oldNormalized, k, options);
				if (basePath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) return done(basePath.lastComponent) || true;
				else {
					bestPath[offset + k] = basePath;
					if (basePath.oldPos + 1 >= oldLen) maxDiagonalToConsider = Math.min(maxDiagonalToConsider, k - 1);
					if (newPos + 1 >= newLen) minDiagonalToConsider = Math.max(minDiagonalToConsider, k + 1);
				}
			}
			editLength++;
		};
		if (callback) (function exec() {
			enqueueTask(function() {
				if (editLength > maxEditLength || Date.now() > abortAfterTimestamp) return callback(void 0);
				if (!execEditLength()) exec();
			});
		})();
		else while (editLength <= maxEditLength && Date.now() <= abortAfterTimestamp) {
			const ret = execEditLength();
			if (ret) return ret;
		}
	}
	addToPath(path, added, removed, oldPosInc, options) {
		const last = path.lastComponent;
		if (last && !options.oneChangePerToken && last.added === added && last.removed === removed) return {
			oldPos: path.oldPos + oldPosInc,
			lastComponent: {
				count: last.count + 1,
				added,
				removed,
				previousComponent: last.previousComponent
			}
		};
		else return {
			oldPos: path.oldPos + oldPosInc,
			lastComponent: {
				count: 1,
				added,
				removed,
				previousComponent: last
			}
		};
	}
	extractCommon(basePath, newTokens, oldTokens, k, options) {
		const newLen = newTokens.length, oldLen = oldTokens.length;
		let oldPos = basePath.oldPos, newPos = oldPos - k, commonCount = 0;
		while (newPos + 1 < newLen && oldPos + 1 < oldLen && this.equals(oldTokens[oldPos + 1], newTokens[newPos + 1], options)) {
			newPos++;
			oldPos++;
			commonCount++;
			if (options.oneChangePerToken) basePath.lastComponent = {
				count: 1,
				previousComponent: basePath.lastComponent,
				added: false,
				removed: false
			};
		}
		if (commonCount && !options.oneChangePerToken) basePath.lastComponent = {
			count: commonCount,
			previousComponent: basePath.lastComponent,
			added: false,
			removed: false
		};
		basePath.oldPos = oldPos;
		return newPos;
	}
	equals(left, right, options) {
		if (options.comparator) return options.comparator(left, right);
		else return left === right;
	}
	normalizeToken(token, options) {
		if (options.ignoreCase && typeof token === "string") return token.toLowerCase();
		return token;
	}
	buildDiscardPlan(oldTokens, newTokens, oldNormalized, newNormalized, options) {
		if (options.comparator) return;
		if (this.equals !== Diff.prototype.equals) return;
		const minLen = Math.min(oldNormalized.length, newNormalized.length);
		let prefixLen = 0;
		while (prefixLen < minLen && oldNormalized[prefixLen] === newNormalized[prefixLen]) prefixLen++;
		const oldValues = new Set();
		for (let i = prefixLen; i < oldNormalized.length; i++) oldValues.add(oldNormalized[i]);
		const newValues = new Set();
		for (let i = prefixLen; i < newNormalized.length; i++) newValues.add(newNormalized[i]);
		function buildSkeleton(norm, otherValues) {
			const skNorm = [];
			const skToOrig = [];
			for (let i = prefixLen; i < norm.length; i++) if (!Number.isNaN(norm[i]) && otherValues.has(norm[i])) {
				skNorm.push(norm[i]);
				skToOrig.push(i);
			}
			return {
				skNorm,
				skToOrig
			};
		}
		const oldS = buildSkeleton(oldNormalized, newValues);
		const newS = buildSkeleton(newNormalized, oldValues);
		return {
			prefixLen,
			discard: {
				oldSkNorm: oldS.skNorm,
				newSkNorm: newS.skNorm,
				oldSkToOrig: oldS.skToOrig,
				newSkToOrig: newS.skToOrig,
				discardedOld: oldNormalized.length - prefixLen - oldS.skNorm.length,
				discardedNew: newNormalized.length - prefixLen - newS.skNorm.length
			}
		};
	}
	expandDiscarded(components, plan, options) {
		const { prefixLen, discard } = plan;
		const endOld = prefixLen + discard.discardedOld + discard.oldSkNorm.length;
		const endNew = prefixLen + discard.discardedNew + discard.newSkNorm.length;
		const out = [];
		function emit(count, added, removed) {
			if (options.oneChangePerToken) for (let i = 0; i < count; i++) out.push({
				added,
				removed,
				count: 1
			});
			else if (count) out.push({
				added,
				removed,
				count
			});
		}
		emit(prefixLen, false, false);
		let skOld = 0, skNew = 0;
		let oldGapStart = prefixLen, newGapStart = prefixLen;
		for (const component of components) if (component.added) skNew += component.count;
		else if (component.removed) skOld += component.count;
		else {
			let equalCount = 0;
			for (let i = 0; i < component.count; i++) {
				const oldGapEnd = discard.oldSkToOrig[skOld++];
				const newGapEnd = discard.newSkToOrig[skNew++];
				if (oldGapEnd !== oldGapStart || newGapEnd !== newGapStart) {
					emit(equalCount, false, false);
					equalCount = 0;
					emit(oldGapEnd - oldGapStart, false, true);
					emit(newGapEnd - newGapStart, true, false);
				}
				equalCount++;
				oldGapStart = oldGapEnd + 1;
				newGapStart = newGapEnd + 1;
			}
			emit(equalCount, false, false);
		}
		emit(endOld - oldGapStart, false, true);
		emit(endNew - newGapStart, true, false);
		return out;
	}
	removeEmpty(array) {
		const ret = [];
		for (let i = 0; i < array.length; i++) if (array[i]) ret.push(array[i]);
		return ret;
	}
	castInput(value, options) {
		return value;
	}
	tokenize(value, options) {
		return Array.from(value);
	}
	join(chars) {
		return chars.join("");
	}
	postProcess(changeObjects, options) {
		return changeObjects;
	}
	get useLongestToken() {
		return false;
	}
	buildValues(components, newTokens, oldTokens) {
		const componentLen = components.length;
		let componentPos = 0, newPos = 0, oldPos = 0;
		for (; componentPos < componentLen; componentPos++) {
			const component = components[componentPos];
			if (!component.removed) {
				if (!component.added && this.useLongestToken) {
					let value = newTokens.slice(newPos, newPos + component.count);
					value = value.map(function(value, i) {
						const oldValue = oldTokens[oldPos + i];
						return oldValue.length > value.length ? oldValue : value;
					});
					component.value = this.join(value);
				} else component.value = this.join(newTokens.slice(newPos, newPos + component.count));
				newPos += component.count;
				if (!component.added) oldPos += component.count;
			} else {
				component.value = this.join(oldTokens.slice(oldPos, oldPos + component.count));
				oldPos += component.count;
			}
		}
		return components;
	}
};
// node_modules/diff/libesm/diff/character.js
var CharacterDiff = class extends Diff {};
new CharacterDiff();
// node_modules/diff/libesm/util/string.js
function longestCommonPrefix(str1, str2) {
	let i = 0;
	for (; i < str1.length && i < str2.length; i++) if (str1[i] != str2[i]) return str1.slice(0, i);
	return str1.slice(0, i);
}
function longestCommonSuffix(str1, str2) {
	let i;
	if (!str1 || !str2 || str1[str1.length - 1] != str2[str2.length - 1]) return "";
	for (i = 0; i < str1.length && i < str2.length; i++) if (str1[str1.length - (i + 1)] != str2[str2.length - (i + 1)]) return str1.slice(-i);
	return str1.slice(-i);
}
function replacePrefix(string, oldPrefix, newPrefix) {
	if (string.slice(0, oldPrefix.length) != oldPrefix) throw Error(`string ${JSON.stringify(string)} doesn't start with prefix ${JSON.stringify(oldPrefix)}; this is a bug`);
	return newPrefix + string.slice(oldPrefix.length);
}
function replaceSuffix(string, oldSuffix, newSuffix) {
	if (!oldSuffix) return string + newSuffix;
	if (string.slice(-oldSuffix.length) != oldSuffix) throw Error(`string ${JSON.stringify(string)} doesn't end with suffix ${JSON.stringify(oldSuffix)}; this is a bug`);
	return string.slice(0, -oldSuffix.length) + newSuffix;
}
function removePrefix(string, oldPrefix) {
	return replacePrefix(string, oldPrefix, "");
}
function removeSuffix(string, oldSuffix) {
	return replaceSuffix(string, oldSuffix, "");
}
function maximumOverlap(string1, string2) {
	return string2.slice(0, overlapCount(string1, string2));
}
function overlapCount(a, b) {
	let startA = 0;
	if (a.length > b.length) startA = a.length - b.length;
	let endB = b.length;
	if (a.length < b.length) endB = a.length;
	const map = Array(endB);
	let k = 0;
	map[0] = 0;
	for (let j = 1; j < endB; j++) {
		if (b[j] == b[k]) map[j] = map[k];
		else map[j] = k;
		while (k > 0 && b[j] != b[k]) k = map[k];
		if (b[j] == b[k]) k++;
	}
	k = 0;
	for (let i = startA; i < a.length; i++) {
		while (k > 0 && a[i] != b[k]) k = map[k];
		if (a[i] == b[k]) k++;
	}
	return k;
}
function segment(string, segmenter) {
	const parts = [];
	for (const segmentObj of Array.from(segmenter.segment(string))) {
		const segment = segmentObj.segment;
		if (parts.length && /\s/.test(parts[parts.length - 1]) && /\s/.test(segment)) parts[parts.length - 1] += segment;
		else parts.push(segment);
	}
	return parts;
}
function trailingWs(string, segmenter) {
	if (segmenter) return leadingAndTrailingWs(string, segmenter)[1];
	let i;
	for (i = string.length - 1; i >= 0; i--) if (!string[i].match(/\s/)) break;
	return string.substring(i + 1);
}
function leadingWs(string, segmenter) {
	if (segmenter) return leadingAndTrailingWs(string, segmenter)[0];
	const match = string.match(/^\s*/);
	return match ? match[0] : "";
}
function leadingAndTrailingWs(string, segmenter) {
	if (!segmenter) return [leadingWs(string), trailingWs(string)];
	if (segmenter.resolvedOptions().granularity != "word") throw new Error("The segmenter passed must have a granularity of \"word\"");
	const segments = segment(string, segmenter);
	const firstSeg = segments[0];
	const lastSeg = segments[segments.length - 1];
	return [/\s/.test(firstSeg) ? firstSeg : "", /\s/.test(lastSeg) ? lastSeg : ""];
}
// node_modules/diff/libesm/diff/word.js
const extendedWordChars = "a-zA-Z0-9_\\u{AD}\\u{C0}-\\u{D6}\\u{D8}-\\u{F6}\\u{F8}-\\u{2C6}\\u{2C8}-\\u{2D7}\\u{2DE}-\\u{2FF}\\u{1E00}-\\u{1EFF}";
const tokenizeIncludingWhitespace = new RegExp(`[${extendedWordChars}]+|\\s+|[^${extendedWordChars}]`, "ug");
var WordDiff = class extends Diff {
	normalizeToken(token, options) {
		return super.normalizeToken(token, options).trim();
	}
	tokenize(value, options = {}) {
		let parts;
		if (options.intlSegmenter) {
			const segmenter = options.intlSegmenter;
			if (segmenter.resolvedOptions().granularity != "word") throw new Error("The segmenter passed must have a granularity of \"word\"");
			parts = segment(value, segmenter);
		} else parts = value.match(tokenizeIncludingWhitespace) || [];
		const tokens = [];
		let prevPart = null;
		parts.forEach((part) => {
			if (/\s/.test(part)) {
				if (prevPart == null) tokens.push(part);
				else tokens.push(tokens.pop() + part);
			} else if (prevPart != null && /\s/.test(prevPart)) {
				if (tokens[tokens.length - 1] == prevPart) tokens.push(tokens.pop() + part);
				else tokens.push(prevPart + part);
			} else tokens.push(part);
			prevPart = part;
		});
		return tokens;
	}
	join(tokens) {
		return tokens.map((token, i) => {
			if (i == 0) return token;
			else return token.replace(/^\s+/, "");
		}).join("");
	}
	postProcess(changes, options) {
		if (!changes.length) return changes;
		if (!options.oneChangePerToken) {
			dedupeWhitespaceInDiff(changes, options.intlSegmenter);
			return changes;
		}
		const groupedChanges = [];
		let currentGroup = [changes.shift()];
		for (const change of changes) if (change.added == currentGroup[0].added && change.removed == currentGroup[0].removed) currentGroup.push(change);
		else {
			groupedChanges.push({
				added: currentGroup[0].added,
				removed: currentGroup[0].removed,
				value: this.join(currentGroup.map((change) => change.value)),
				count: currentGroup.length
			});
			currentGroup = [change];
		}
		groupedChanges.push({
			added: currentGroup[0].added,
			removed: currentGroup[0].removed,
			value: this.join(currentGroup.map((change) => change.value)),
			count: currentGroup.length
		});
		dedupeWhitespaceInDiff(groupedChanges, options.intlSegmenter);
		const result = [];
		for (const change of groupedChanges) for (const [i, token] of this.tokenize(change.value, options).entries()) result.push({
			added: change.added,
			removed: change.removed,
			value: i == 0 ? token : token.substring(leadingWs(token, options.intlSegmenter).length),
			count: 1
		});
		return result;
	}
};
new WordDiff();
function dedupeWhitespaceInDiff(changes, segmenter) {
	let lastKeep = null;
	let insertion = null;
	let deletion = null;
	changes.forEach((change) => {
		if (change.added) insertion = change;
		else if (change.removed) deletion = change;
		else {
			if (insertion || deletion) dedupeWhitespaceInChangeObjects(lastKeep, deletion, insertion, change, segmenter);
			lastKeep = change;
			insertion = null;
			deletion = null;
		}
	});
	if (insertion || deletion) dedupeWhitespaceInChangeObjects(lastKeep, deletion, insertion, null, segmenter);
}
function dedupeWhitespaceInChangeObjects(startKeep, deletion, insertion, endKeep, segmenter) {
	if (deletion && insertion) {
		const [oldWsPrefix, oldWsSuffix] = leadingAndTrailingWs(deletion.value, segmenter);
		const [newWsPrefix, newWsSuffix] = leadingAndTrailingWs(insertion.value, segmenter);
		if (startKeep) {
			const commonWsPrefix = longestCommonPrefix(oldWsPrefix, newWsPrefix);
			startKeep.value = replaceSuffix(startKeep.value, newWsPrefix, commonWsPrefix);
			deletion.value = removePrefix(deletion.value, commonWsPrefix);
			insertion.value = removePrefix(insertion.value, commonWsPrefix);
		}
		if (endKeep) {
			const commonWsSuffix = longestCommonSuffix(oldWsSuffix, newWsSuffix);
			endKeep.value = replacePrefix(endKeep.value, newWsSuffix, commonWsSuffix);
			deletion.value = removeSuffix(deletion.value, commonWsSuffix);
			insertion.value = removeSuffix(insertion.value, commonWsSuffix);
		}
	} else if (insertion) {
		if (startKeep) {
			const ws = leadingWs(insertion.value, segmenter);
			insertion.value = insertion.value.substring(ws.length);
		}
		if (endKeep) {
			const ws = leadingWs(endKeep.value, segmenter);
			endKeep.value = endKeep.value.substring(ws.length);
		}
	} else if (startKeep && endKeep) {
		const newWsFull = leadingWs(endKeep.value, segmenter), [delWsStart, delWsEnd] = leadingAndTrailingWs(deletion.value, segmenter);
		const newWsStart = longestCommonPrefix(newWsFull, delWsStart);
		deletion.value = removePrefix(deletion.value, newWsStart);
		const newWsEnd = longestCommonSuffix(removePrefix(newWsFull, newWsStart), delWsEnd);
		deletion.value = removeSuffix(deletion.value, newWsEnd);
		endKeep.value = replacePrefix(endKeep.value, newWsFull, newWsEnd);
		startKeep.value = replaceSuffix(startKeep.value, newWsFull, newWsFull.slice(0, newWsFull.length - newWsEnd.length));
	} else if (endKeep) {
		const endKeepWsPrefix = leadingWs(endKeep.value, segmenter);
		const overlap = maximumOverlap(trailingWs(deletion.value, segmenter), endKeepWsPrefix);
		deletion.value = removeSuffix(deletion.value, overlap);
	} else if (startKeep) {
		const overlap = maximumOverlap(trailingWs(startKeep.value, segmenter), leadingWs(deletion.value, segmenter));
		deletion.value = removePrefix(deletion.value, overlap);
	}
}
var WordsWithSpaceDiff = class extends Diff {
	tokenize(value) {
		const regex = new RegExp(`(\\r?\\n)|[${extendedWordChars}]+|[^\\S\\n\\r]+|[^${extendedWordChars}]`, "ug");
		return value.match(regex) || [];
	}
};
new WordsWithSpaceDiff();
// node_modules/diff/libesm/diff/line.js
var LineDiff = class extends Diff {
	constructor() {
		super(...arguments);
		this.tokenize = tokenize;
	}
	normalizeToken(token, options) {
		token = super.normalizeToken(token, options);
		if (options.ignoreWhitespace) {
			if (!options.newlineIsToken || !token.includes("\n")) token = token.trim();
		} else if (options.ignoreNewlineAtEof && !options.newlineIsToken) {
			if (token.endsWith("\n")) token = token.slice(0, -1);
		}
		return token;
	}
};
const lineDiff = new LineDiff();
function diffLines(oldStr, newStr, options) {
	return lineDiff.diff(oldStr, newStr, options);
}
function tokenize(value, options) {
	if (options.stripTrailingCr) value = value.replace(/\r\n/g, "\n");
	if (options.newlineIsToken) {
		const tokens = value.split(/(\n|\r\n)/);
		if (!tokens[tokens.length - 1]) tokens.pop();
		return tokens;
	}
	return value.match(/.*?\n|.+$/gs) || [];
}
// node_modules/diff/libesm/diff/sentence.js
var SentenceDiff = class extends Diff {
	tokenize(value) {
		const result = [], sentenceBreak = /[.!?](\s+)/g;
		let tokenStartI = 0, match;
		while (match = sentenceBreak.exec(value)) {
			result.push(value.slice(tokenStartI, match.index + 1));
			result.push(match[1]);
			tokenStartI = sentenceBreak.lastIndex;
		}
		if (tokenStartI < value.length) result.push(value.slice(tokenStartI));
		return result;
	}
};
new SentenceDiff();
// node_modules/diff/libesm/diff/css.js
var CssDiff = class extends Diff {
	tokenize(value) {
		return value.split(/([{}:;,]|\s+)/);
	}
};
new CssDiff();
// node_modules/diff/libesm/diff/json.js
var JsonDiff = class extends Diff {
	constructor() {
		super(...arguments);
		this.tokenize = tokenize;
	}
	get useLongestToken() {
		return true;
	}
	castInput(value, options) {
		const { undefinedReplacement, stringifyReplacer = (k, v) => typeof v === "undefined" ? undefinedReplacement : v } = options;
		return typeof value === "string" ? value : JSON.stringify(canonicalize(value, null, null, stringifyReplacer), null, "  ");
	}
	normalizeToken(token, options) {
		return super.normalizeToken(token, options).replace(/,([\r\n])/g, "$1");
	}
};
new JsonDiff();
function canonicalize(obj, stack, replacementStack, replacer, key, holder = { "": obj }) {
	stack = stack || [];
	replacementStack = replacementStack || [];
	if (typeof obj === "object" && obj !== null || typeof obj === "function" || typeof obj === "bigint") {
		const toJSON = obj.toJSON;
		if (typeof toJSON === "function") obj = Reflect.apply(toJSON, obj, [key === void 0 ? "" : key]);
	}
	if (replacer) obj = Reflect.apply(replacer, holder, [key === void 0 ? "" : key, obj]);
	if ("isRawJSON" in JSON) {
		if ((0, JSON.isRawJSON)(obj)) return obj;
	}
	obj = unboxJsonPrimitiveWrapper(obj);
	if (typeof obj === "bigint") throw new TypeError("Do not know how to serialize a BigInt");
	if (key === void 0 && isUnrepresentableInJson(obj)) return;
	let i = 0;
	for (; i < stack.length; i += 1) if (stack[i] === obj) return replacementStack[i];
	let canonicalizedObj;
	if ("[object Array]" === Object.prototype.toString.call(obj)) {
		stack.push(obj);
		const length = obj.length;
		canonicalizedObj = new Array(length);
		replacementStack.push(canonicalizedObj);
		for (i = 0; i < length; i += 1) {
			const canonicalizedValue = canonicalize(obj[i], stack, replacementStack, replacer, String(i), obj);
			canonicalizedObj[i] = isUnrepresentableInJson(canonicalizedValue) ? null : canonicalizedValue;
		}
		stack.pop();
		replacementStack.pop();
		return canonicalizedObj;
	}
	if (typeof obj === "object" && obj !== null) {
		stack.push(obj);
		canonicalizedObj = Object.create(null);
		replacementStack.push(canonicalizedObj);
		const sortedKeys = [];
		let key;
		for (key in obj) if (Object.prototype.hasOwnProperty.call(obj, key)) sortedKeys.push(key);
		sortedKeys.sort();
		for (i = 0; i < sortedKeys.length; i += 1) {
			key = sortedKeys[i];
			const canonicalizedValue = canonicalize(obj[key], stack, replacementStack, replacer, key, obj);
			if (!isUnrepresentableInJson(canonicalizedValue)) canonicalizedObj[key] = canonicalizedValue;
		}
		stack.pop();
		replacementStack.pop();
	} else canonicalizedObj = obj;
	return canonicalizedObj;
}
function isUnrepresentableInJson(value) {
	return typeof value === "undefined" || typeof value === "function" || typeof value === "symbol";
}
function unboxJsonPrimitiveWrapper(value) {
	if (typeof value !== "object" || value === null) return value;
	const objectTag = Object.prototype.toString.call(value);
	try {
		switch (objectTag) {
			case "[object String]": return String.prototype.valueOf.call(value);
			case "[object Number]": return Number.prototype.valueOf.call(value);
			case "[object Boolean]": return Boolean.prototype.valueOf.call(value);
			case "[object BigInt]": return BigInt.prototype.valueOf.call(value);
			default: return value;
		}
	} catch (_a) {
		return value;
	}
}
// node_modules/diff/libesm/diff/array.js
var ArrayDiff = class extends Diff {
	tokenize(value) {
		return value.slice();
	}
	join(value) {
		return value;
	}
	removeEmpty(value) {
		return value;
	}
};
const arrayDiff = new ArrayDiff();
function diffArrays(oldArr, newArr, options) {
	return arrayDiff.diff(oldArr, newArr, options);
}
// node_modules/diff/libesm/patch/parse.js
function parsePatch(uniDiff) {
	const diffstr = uniDiff.split(/\n/), list = [];
	if (diffstr[diffstr.length - 1] == "") diffstr.pop();
	const isWindowsPatch = diffstr.length > 0 && diffstr.every((line) => line.endsWith("\r"));
	let i = 0;
	function isGitDiffHeader(line) {
		return /^diff --git /.test(line);
	}
	function isDiffHeader(line) {
		return isGitDiffHeader(line) || /^Index:\s/.test(line) || /^diff(?: -r \w+)+\s/.test(line);
	}
	function isFileHeader(line) {
		return /^(---|\+\+\+)\s/.test(line);
	}
	function isHunkHeader(line) {
		return /^@@\s/.test(line);
	}
	function isEmailSignatureSeparator(line) {
		return line === "-- ";
	}
	function parseIndex() {
		var _a;
		const index = {};
		index.hunks = [];
		list.push(index);
		let seenDiffHeader = false;
		while (i < diffstr.length) {
			const line = diffstr[i];
			if (isFileHeader(line) || isHunkHeader(line)) break;
			if (isGitDiffHeader(line)) {
				if (seenDiffHeader) return;
				seenDiffHeader = true;
				index.isGit = true;
				const paths = parseGitDiffHeader(line);
				if (paths) {
					index.oldFileName = paths.oldFileName;
					index.newFileName = paths.newFileName;
				}
				i++;
				while (i < diffstr.length) {
					const extLine = diffstr[i];
					if (isFileHeader(extLine) || isHunkHeader(extLine) || isDiffHeader(extLine)) break;
					const renameFromMatch = /^rename from (.*)/.exec(extLine);
					if (renameFromMatch) {
						index.oldFileName = "a/" + unquoteIfQuoted(renameFromMatch[1]);
						index.isRename = true;
					}
					const renameToMatch = /^rename to (.*)/.exec(extLine);
					if (renameToMatch) {
						index.newFileName = "b/" + unquoteIfQuoted(renameToMatch[1]);
						index.isRename = true;
					}
					const copyFromMatch = /^copy from (.*)/.exec(extLine);
					if (copyFromMatch) {
						index.oldFileName = "a/" + unquoteIfQuoted(copyFromMatch[1]);
						index.isCopy = true;
					}
					const copyToMatch = /^copy to (.*)/.exec(extLine);
					if (copyToMatch) {
						index.newFileName = "b/" + unquoteIfQuoted(copyToMatch[1]);
						index.isCopy = true;
					}
					const newFileModeMatch = /^new file mode (\d+)/.exec(extLine);
					if (newFileModeMatch) {
						index.isCreate = true;
						index.newMode = newFileModeMatch[1];
					}
					const deletedFileModeMatch = /^deleted file mode (\d+)/.exec(extLine);
					if (deletedFileModeMatch) {
						index.isDelete = true;
						index.oldMode = deletedFileModeMatch[1];
					}
					const oldModeMatch = /^old mode (\d+)/.exec(extLine);
					if (oldModeMatch) index.oldMode = oldModeMatch[1];
					const newModeMatch = /^new mode (\d+)/.exec(extLine);
					if (newModeMatch) index.newMode = newModeMatch[1];
					if (/^Binary files /.test(extLine)) index.isBinary = true;
					i++;
				}
				continue;
			} else if (isDiffHeader(line)) {
				if (seenDiffHeader) return;
				seenDiffHeader = true;
				const headerMatch = /^(?:Index:|diff(?: -r \w+)+)\s+/.exec(line);
				if (headerMatch) index.index = unquoteIfQuoted(line.substring(headerMatch[0].length).trim());
			}
			i++;
		}
		parseFileHeader(index);
		parseFileHeader(index);
		if (index.oldFileName === void 0 !== (index.newFileName === void 0)) throw new Error("Missing " + (index.oldFileName !== void 0 ? "\"+++ ...\"" : "\"--- ...\"") + " file header for " + ((_a = index.oldFileName) !== null && _a !== void 0 ? _a : index.newFileName));
		while (i < diffstr.length) {
			const line = diffstr[i];
			if (isDiffHeader(line) || isFileHeader(line) || /^===================================================================/.test(line)) break;
			else if (isHunkHeader(line)) index.hunks.push(parseHunk());
			else i++;
		}
	}
	function parseGitDiffHeader(line) {
		const rest = line.substring(11);
		if (rest.startsWith("\"")) {
			const oldPath = parseQuotedFileName(rest);
			if (oldPath === null) return null;
			const afterOld = rest.substring(oldPath.rawLength + 1);
			let newFileName;
			if (afterOld.startsWith("\"")) {
				const newPath = parseQuotedFileName(afterOld);
				if (newPath === null) return null;
				newFileName = newPath.fileName;
			} else newFileName = afterOld;
			return {
				oldFileName: oldPath.fileName,
				newFileName
			};
		}
		const quoteIdx = rest.indexOf("\"");
		if (quoteIdx > 0) {
			const oldFileName = rest.substring(0, quoteIdx - 1);
			const newPath = parseQuotedFileName(rest.substring(quoteIdx));
			if (newPath === null) return null;
			return {
				oldFileName,
				newFileName: newPath.fileName
			};
		}
		if (rest.startsWith("a/")) {
			const splits = [];
			let idx = 0;
			while (true) {
				idx = rest.indexOf(" b/", idx + 1);
				if (idx === -1) break;
				splits.push(idx);
			}
			if (splits.length > 0) {
				const mid = splits[Math.floor(splits.length / 2)];
				return {
					oldFileName: rest.substring(0, mid),
					newFileName: rest.substring(mid + 1)
				};
			}
		}
		return null;
	}
	function unquoteIfQuoted(s) {
		if (s.startsWith("\"")) {
			const parsed = parseQuotedFileName(s);
			if (parsed) return parsed.fileName;
		}
		return s;
	}
	function parseQuotedFileName(s) {
		if (!s.startsWith("\"")) return null;
		let result = "";
		let j = 1;
		while (j < s.length) {
			if (s[j] === "\"") return {
				fileName: result,
				rawLength: j + 1
			};
			if (s[j] === "\\" && j + 1 < s.length) {
				j++;
				switch (s[j]) {
					case "a":
						result += "\x07";
						break;
					case "b":
						result += "\b";
						break;
					case "f":
						result += "\f";
						break;
					case "n":
						result += "\n";
						break;
					case "r":
						result += "\r";
						break;
					case "t":
						result += "	";
						break;
					case "v":
						result += "\v";
						break;
					case "\\":
						result += "\\";
						break;
					case "\"":
						result += "\"";
						break;
					case "0":
					case "1":
					case "2":
					case "3":
					case "4":
					case "5":
					case "6":
					case "7": {
						if (j + 2 >= s.length || s[j + 1] < "0" || s[j + 1] > "7" || s[j + 2] < "0" || s[j + 2] > "7") return null;
						const bytes = [parseInt(s.substring(j, j + 3), 8)];
						j += 3;
						while (s[j] === "\\" && s[j + 1] >= "0" && s[j + 1] <= "7") {
							if (j + 3 >= s.length || s[j + 2] < "0" || s[j + 2] > "7" || s[j + 3] < "0" || s[j + 3] > "7") return null;
							bytes.push(parseInt(s.substring(j + 1, j + 4), 8));
							j += 4;
						}
						result += new TextDecoder("utf-8", { ignoreBOM: true }).decode(new Uint8Array(bytes));
						continue;
					}
					default: return null;
				}
			} else result += s[j];
			j++;
		}
		return null;
	}
	function parseFileHeader(index) {
		const fileHeaderMatch = /^(---|\+\+\+)\s+/.exec(diffstr[i]);
		if (fileHeaderMatch) {
			const prefix = fileHeaderMatch[1], data = diffstr[i].substring(3).trim().split("	", 2), header = (data[1] || "").trim();
			let fileName = data[0];
			if (fileName.startsWith("\"")) fileName = unquoteIfQuoted(fileName);
			else fileName = fileName.replace(/\\\\/g, "\\");
			if (prefix === "---") {
				index.oldFileName = fileName;
				index.oldHeader = header;
			} else {
				index.newFileName = fileName;
				index.newHeader = header;
			}
			i++;
		}
	}
	function parseHunk() {
		var _a;
		const chunkHeaderIndex = i, chunkHeader = diffstr[i++].split(/@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/);
		const hunk = {
			oldStart: +chunkHeader[1],
			oldLines: typeof chunkHeader[2] === "undefined" ? 1 : +chunkHeader[2],
			newStart: +chunkHeader[3],
			newLines: typeof chunkHeader[4] === "undefined" ? 1 : +chunkHeader[4],
			lines: []
		};
		if (hunk.oldLines === 0) hunk.oldStart += 1;
		if (hunk.newLines === 0) hunk.newStart += 1;
		let addCount = 0, removeCount = 0;
		for (; i < diffstr.length && (removeCount < hunk.oldLines || addCount < hunk.newLines || ((_a = diffstr[i]) === null || _a === void 0 ? void 0 : _a.startsWith("\\"))); i++) {
			const operation = diffstr[i] === "" || isWindowsPatch && diffstr[i] === "\r" ? " " : diffstr[i][0];
			if (operation === "+" || operation === "-" || operation === " " || operation === "\\") {
				hunk.lines.push(diffstr[i]);
				if (operation === "+") addCount++;
				else if (operation === "-") removeCount++;
				else if (operation === " ") {
					addCount++;
					removeCount++;
				}
			} else throw new Error(`Hunk at line ${chunkHeaderIndex + 1} contained invalid line ${diffstr[i]}`);
		}
		if (!addCount && hunk.newLines === 1) hunk.newLines = 0;
		if (!removeCount && hunk.oldLines === 1) hunk.oldLines = 0;
		if (addCount !== hunk.newLines) throw new Error(`New line count did not match for hunk at line ${chunkHeaderIndex + 1}; expected ${hunk.newLines} but got ${addCount}`);
		if (removeCount !== hunk.oldLines) throw new Error(`Old line count did not match for hunk at line ${chunkHeaderIndex + 1}; expected ${hunk.oldLines} but got ${removeCount}`);
		if (i < diffstr.length && diffstr[i] && /^[+ -]/.test(diffstr[i]) && !isFileHeader(diffstr[i]) && !isEmailSignatureSeparator(diffstr[i])) throw new Error("Hunk at line " + (chunkHeaderIndex + 1) + " has more lines than expected (expected " + hunk.oldLines + " old lines and " + hunk.newLines + " new lines)");
		return hunk;
	}
	while (i < diffstr.length) parseIndex();
	return list;
}
// node_modules/diff/libesm/patch/create.js
function structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
	let optionsObj;
	if (!options) optionsObj = {};
	else if (typeof options === "function") optionsObj = { callback: options };
	else optionsObj = options;
	const { context = 4 } = optionsObj;
	if (optionsObj.newlineIsToken) throw new Error("newlineIsToken may not be used with patch-generation functions, only with diffing functions");
	if (!optionsObj.callback) return diffLinesResultToPatch(diffLines(oldStr, newStr, optionsObj));
	else {
		const { callback } = optionsObj;
		diffLines(oldStr, newStr, {
			...optionsObj,
			callback: (diff) => {
				const patch = diffLinesResultToPatch(diff);
				callback(patch);
			}
		});
	}
	function diffLinesResultToPatch(diff) {
		if (!diff) return;
		diff.push({
			value: "",
			lines: []
		});
		function contextLines(lines) {
			return lines.map(function(entry) {
				return " " + entry;
			});
		}
		const hunks = [];
		let oldRangeStart = 0, newRangeStart = 0, curRange = [], oldLine = 1, newLine = 1;
		for (let i = 0; i < diff.length; i++) {
			const current = diff[i], lines = current.lines || splitLines(current.value);
			current.lines = lines;
			if (current.added || current.removed) {
				if (!oldRangeStart) {
					const prev = diff[i - 1];
					oldRangeStart = oldLine;
					newRangeStart = newLine;
					if (prev) {
						curRange = context > 0 ? contextLines(prev.lines.slice(-context)) : [];
						oldRangeStart -= curRange.length;
						newRangeStart -= curRange.length;
					}
				}
				for (const line of lines) curRange.push((current.added ? "+" : "-") + line);
				if (current.added) newLine += lines.length;
				else oldLine += lines.length;
			} else {
				if (oldRangeStart) {
					if (lines.length <= context * 2 && i < diff.length - 2) for (const line of contextLines(lines)) curRange.push(line);
					else {
						const contextSize = Math.min(lines.length, context);
						for (const line of contextLines(lines.slice(0, contextSize))) curRange.push(line);
						const hunk = {
							oldStart: oldRangeStart,
							oldLines: oldLine - oldRangeStart + contextSize,
							newStart: newRangeStart,
							newLines: newLine - newRangeStart + contextSize,
							lines: curRange
						};
						hunks.push(hunk);
						oldRangeStart = 0;
						newRangeStart = 0;
						curRange = [];
					}
				}
				oldLine += lines.length;
				newLine += lines.length;
			}
		}
		for (const hunk of hunks) for (let i = 0; i < hunk.lines.length; i++) if (hunk.lines[i].endsWith("\n")) hunk.lines[i] = hunk.lines[i].slice(0, -1);
		else {
			hunk.lines.splice(i + 1, 0, "\\ No newline at end of file");
			i++;
		}
		return {
			oldFileName,
			newFileName,
			oldHeader,
			newHeader,
			hunks
		};
	}
}
function splitLines(text) {
	const hasTrailingNl = text.endsWith("\n");
	const result = text.split("\n").map((line) => line + "\n");
	if (hasTrailingNl) result.pop();
	else result.push(result.pop().slice(0, -1));
	return result;
}
// src/review/catch-up.ts
const MOST_EDITS$1 = 3e3;
async function catchUp(change, bearsOnSpecs) {
	const { judged, base, lag, diffs } = change;
	const asItIs = {
		change,
		unmerged: new Set()
	};
	if (!lag || !base || ![...fileChangesOf(change).paths].some(bearsOnSpecs)) return asItIs;
	const { since, tip } = lag;
	const gained = [...fileChangesOf({
		base: since,
		judged: tip,
		diffs
	}).paths].filter(bearsOnSpecs);
	if (gained.length === 0) return asItIs;
	const versionsOf = (ours, path) => [
		since.entries.get(path),
		ours.entries.get(path),
		tip.entries.get(path)
	];
	const disputed = [judged, base].flatMap((ours) => gained.map((path) => versionsOf(ours, path)).filter(needsLineMerge));
	const blobs = new Map(await change.readBlobs([...new Set(disputed.flat())]));
	const [inJudged, inBase] = [new Map(judged.entries), new Map(base.entries)];
	const unmerged = new Set();
	for (const path of gained) {
		const [now, before] = [mergeFile(versionsOf(judged, path), blobs), mergeFile(versionsOf(base, path), blobs)];
		if (now === "conflict" || before === "conflict") unmerged.add(path);
		else {
			setEntry(inJudged, path, now);
			setEntry(inBase, path, before);
		}
	}
	return {
		change: {
			...change,
			judged: {
				commit: judged.commit,
				mergedWith: tip.commit,
				entries: inJudged
			},
			base: {
				commit: base.commit === since.commit ? tip.commit : base.commit,
				entries: inBase
			},
			readBlobs: async (entries) => new Map([...blobs, ...await change.readBlobs(entries.filter(({ id }) => !blobs.has(id)))])
		},
		unmerged
	};
}
function setEntry(entries, path, entry) {
	if (entry) entries.set(path, entry);
	else entries.delete(path);
}
function needsLineMerge(versions) {
	return versions.every((entry) => entry?.kind === "file" && (entry.size ?? 0) <= 8388608) && new Set(versions.map((entry) => entry?.id)).size === versions.length;
}
function mergeFile(versions, blobs) {
	const [ancestor, ours, theirs] = versions;
	if (ours?.id === ancestor?.id || ours?.id === theirs?.id) return theirs;
	if (!needsLineMerge(versions)) return "conflict";
	const contentOf = ({ id }) => {
		const content = blobs.get(id) ?? new Error("A file of the base branch was not fetched");
		if (content instanceof Error) throw content;
		return content;
	};
	const content = mergeLines(contentOf(versions[0]), contentOf(versions[1]), contentOf(versions[2]));
	if (!content) return "conflict";
	const id = blobIdOf(content);
	blobs.set(id, content);
	return {
		kind: "file",
		id,
		size: content.length
	};
}
function mergeLines(...versions) {
	if (versions.some((content) => content.includes(0))) return void 0;
	const [lines = [], ...sides] = versions.map((it) => Buffer.from(it).toString("latin1").match(/[^\n]*\n|[^\n]+/g) ?? []);
	const [ours, theirs] = sides.map((side) => splicesBetween(lines, side));
	if (!ours || !theirs) return void 0;
	const distinct = new Map([...ours, ...theirs].map((splice) => [JSON.stringify(splice), splice]));
	let [merged, next] = ["", -1];
	for (const { start, end, text } of [...distinct.values()].sort((a, b) => a.start - b.start)) {
		if (start <= next) return void 0;
		merged += lines.slice(Math.max(next, 0), start).join("") + text;
		next = end;
	}
	return Buffer.from(merged + lines.slice(Math.max(next, 0)).join(""), "latin1");
}
function splicesBetween(before, after) {
	const parts = diffArrays(before, after, { maxEditLength: MOST_EDITS$1 });
	if (!parts) return void 0;
	const splices = [];
	let line = 0;
	for (const { added, removed, value } of parts) {
		if ((added || removed) && splices.at(-1)?.end !== line) splices.push({
			start: line,
			end: line,
			text: ""
		});
		if (!added) line += value.length;
		const splice = splices.at(-1);
		if (splice && added) splice.text += value.join("");
		if (splice && removed) splice.end = line;
	}
	return splices;
}
// src/review/contents.ts
const LFS_POINTER = "version https://git-lfs";
var FailedRead = class extends Error {};
var Contents = class {
	#change;
	#mayInclude;
	#blobs = new Map();
	#includes = new Map();
	constructor(change, mayInclude) {
		this.#change = change;
		this.#mayInclude = mayInclude;
	}
	async load(...wanted) {
		const walks = wanted.map(([snapshot, paths]) => {
			const seen = new Set(paths);
			return {
				snapshot,
				seen,
				level: [...seen]
			};
		});
		while (walks.some(({ level }) => level.length > 0)) {
			await this.#fetch(walks.flatMap(({ snapshot, level }) => level.flatMap((path) => this.#missing(snapshot, path))));
			for (const walk of walks) {
				walk.level = [...new Set(walk.level.flatMap((path) => this.#includesOf(walk.snapshot, path)))].filter((path) => !walk.seen.has(path));
				for (const path of walk.level) walk.seen.add(path);
			}
		}
	}
	get(snapshot, path) {
		const entry = snapshot.entries.get(path);
		if (!entry) return void 0;
		const content = this.#refusalOf(path, entry) ?? this.#blobs.get(entry.id) ?? new FailedRead("it was not fetched");
		if (content instanceof Error || Buffer.from(content.subarray(0, 23)).toString() !== LFS_POINTER) return content;
		return new Error("it is stored in Git LFS, so the repository holds only a pointer to it");
	}
	readerOf(snapshot) {
		return (path) => {
			const content = this.get(snapshot, path);
			if (content instanceof Error) throw content;
			return content;
		};
	}
	closureOf(snapshot, path) {
		const closure = new Set([path]);
		for (const member of closure) for (const included of this.#includesOf(snapshot, member)) closure.add(included);
		return closure;
	}
	hasFailedRead(snapshot, path) {
		return [...this.closureOf(snapshot, path)].some((member) => this.get(snapshot, member) instanceof FailedRead);
	}
	#refusalOf(path, { kind, size = 0 }) {
		if (kind === "symlink") return new Error("it is a symbolic link, and a review reads only ordinary files");
		if (kind === "submodule") return new Error("it is a submodule, and a review reads only ordinary files");
		if (size > 8388608) return new Error("it is larger than the limit of 8 MB");
		if (!this.#mayInclude(path)) return new Error("a review follows an include only to a spec or a Markdown file");
	}
	#includesOf(snapshot, path) {
		const key = `${snapshot.entries.get(path)?.id ?? ""} ${path}`;
		const known = this.#includes.get(key);
		if (known) return known;
		const content = this.get(snapshot, path);
		if (content === void 0 || content instanceof Error) return [];
		const includes = includedPaths(path, content);
		this.#includes.set(key, includes);
		return includes;
	}
	#missing(snapshot, path) {
		const entry = snapshot.entries.get(path);
		return !entry || this.#blobs.has(entry.id) || this.#refusalOf(path, entry) ? [] : [entry];
	}
	async #fetch(entries) {
		if (entries.length === 0) return;
		const distinct = new Map(entries.map((entry) => [entry.id, entry]));
		for (const [id, content] of await this.#change.readBlobs([...distinct.values()])) this.#blobs.set(id, content instanceof Error ? new FailedRead(content.message) : content);
	}
};
// src/review/renames.ts
const LEAST_SHARED = .5;
const MOST_SOURCES = 20;
function withEditedRenames(changes, { judged, base, diffs }, contents) {
	if (!base) return changes;
	const linesOf = (snapshot, path) => {
		const content = contents.get(snapshot, path);
		return new Set(content instanceof Uint8Array ? decodeLines(content).filter((line) => line.trim() !== "") : []);
	};
	const renames = new Map(changes.renames);
	const taken = new Set(renames.values());
	const paths = [...changes.paths];
	const gone = new Map(paths.filter((it) => !judged.entries.has(it) && !taken.has(it)).map((it) => [it, linesOf(base, it)]));
	if (gone.size === 0) return changes;
	const sources = new Map();
	for (const [path, lines] of gone) for (const line of lines) {
		const known = sources.get(line) ?? [];
		if (known.length < MOST_SOURCES) sources.set(line, [...known, path]);
	}
	const matches = paths.filter((path) => !base.entries.has(path) && !renames.has(path) && !diffs.has(path)).flatMap((path) => {
		const lines = [...linesOf(judged, path)];
		return [...new Set(lines.flatMap((line) => sources.get(line) ?? []))].map((source) => {
			const earlier = gone.get(source) ?? new Set();
			return {
				path,
				source,
				shared: lines.filter((line) => earlier.has(line)).length / Math.max(lines.length, earlier.size)
			};
		});
	});
	for (const { path, source, shared } of matches.sort((a, b) => b.shared - a.shared)) if (shared >= LEAST_SHARED && !renames.has(path) && gone.delete(source)) renames.set(path, source);
	return {
		...changes,
		renames
	};
}
// src/review/scope.ts
async function scopeOfChange(given, policy) {
	const { change, unmerged } = await catchUp(given, mayBeIncluded(policy));
	const { judged, head, base } = change;
	const contents = new Contents(change, mayBeIncluded(policy));
	const listed = fileChangesOf(change);
	const selection = await selectSpecs(change, listed, contents, policy);
	const changes = withEditedRenames(listed, change, contents);
	const movedTo = new Map([...changes.renames].map(([to, from]) => [from, to]));
	const basePathOf = (path) => changes.renames.get(path) ?? path;
	const specs = [...selection.affected, ...selection.siblings];
	const covered = new Set(specs.flatMap((path) => [...contents.closureOf(judged, path)]));
	const files = [...covered];
	await contents.load([head, files], ...base ? [[base, files.map(basePathOf)]] : []);
	const includers = specs.filter((spec) => [...contents.closureOf(judged, spec)].some((file) => unmerged.has(file)));
	const isSpecNow = (path) => judged.entries.has(path) && policy.isSpec(path);
	return {
		...selection,
		change,
		changes,
		contents,
		specs,
		others: specsIn(judged, policy).filter((path) => !covered.has(path)),
		deleted: [...changes.paths].filter((path) => policy.isSpec(path) && !isSpecNow(movedTo.get(path) ?? path)).sort(),
		unseen: [...new Set([...unmerged, ...includers])].filter(policy.isSpec),
		basePathOf,
		currentPathOf: (path) => movedTo.get(path) ?? path
	};
}
function filesAround(seeds, { specs, contents, change }) {
	return relatedFiles(seeds, specs, (path) => contents.closureOf(change.judged, path));
}
function specsUnfetched({ specs, contents, change, basePathOf }) {
	const { judged, head, base } = change;
	return specs.filter((path) => contents.hasFailedRead(judged, path) || contents.hasFailedRead(head, path) || base !== void 0 && contents.hasFailedRead(base, basePathOf(path)));
}
function mayBeIncluded({ isSpec }) {
	return (path) => /\.(md|markdown)$/i.test(path) || isSpec(path);
}
function specsIn({ entries }, { isSpec }) {
	return [...entries.keys()].filter((path) => isSpec(path)).sort();
}
async function selectSpecs({ judged, base, everySpec }, changes, contents, policy) {
	if (!everySpec && ![...changes.paths].some(mayBeIncluded(policy))) return {
		affected: [],
		siblings: []
	};
	const specs = specsIn(judged, policy);
	await contents.load([judged, specs], ...base ? [[base, specsIn(base, policy)]] : []);
	const closureOf = (path) => [...contents.closureOf(judged, path)];
	const affected = specs.filter((path) => everySpec || contents.hasFailedRead(judged, path) || closureOf(path).some((file) => changes.paths.has(file)));
	const covered = new Set(affected.flatMap(closureOf));
	const earlier = base ? specsIn(base, policy) : [];
	const tiesOf = (path) => [...closureOf(path), ...base ? contents.closureOf(base, path) : []];
	const related = relatedFiles([...affected, ...earlier.filter((path) => changes.paths.has(path))], [...specs, ...earlier], tiesOf);
	return {
		affected,
		siblings: specs.filter((path) => related.has(path) && !covered.has(path))
	};
}
function relatedFiles(seeds, specs, closureOf) {
	const includers = new Map();
	for (const spec of specs) for (const file of closureOf(spec)) {
		const known = includers.get(file);
		if (known) known.push(spec);
		else includers.set(file, [spec]);
	}
	const related = new Set(seeds);
	for (const file of related) for (const next of [...closureOf(file), ...includers.get(file) ?? []]) related.add(next);
	return related;
}
// src/review/revisions.ts
function revisionsOf(versions, lineage, limits) {
	const before = versions.before.map(({ spec }) => spec).filter(({ path }) => !versions.partial.has(lineage.pathOf(path)));
	const after = versions.after.map(({ spec }) => spec).filter(({ path }) => !versions.partial.has(path));
	const groups = regroupedFiles(before, after, lineage);
	const regrouped = groups.map((files) => regroupingOf(files, before.filter(({ path }) => files.has(lineage.pathOf(path))), after.filter(({ path }) => files.has(path)), lineage, limits));
	const earlier = new Map(before.map((spec) => [lineage.pathOf(spec.path), spec]));
	const single = after.filter(({ path }) => versions.affected.has(path) && !groups.some((files) => files.has(path))).map((spec) => {
		const was = earlier.get(spec.path);
		const lack = versions.added.has(spec.path) ? "added" : "no-earlier-version";
		const diff = was ? diffOf$1(was, spec, lineage, limits) : lack;
		return {
			paths: new Set([spec.path]),
			before: was,
			after: spec,
			diff
		};
	});
	return [...regrouped, ...single];
}
function regroupedFiles(before, after, { moves, pathOf }) {
	const ties = new Map();
	const tie = (path, others) => {
		ties.set(path, new Set([
			path,
			...ties.get(path) ?? [],
			...others
		]));
	};
	for (const { from, to } of moves) tie(from, [to]);
	for (const { path, files } of before) tie(pathOf(path), [...files.keys()].map(pathOf));
	for (const { path, files } of after) tie(path, files.keys());
	const groups = [];
	for (const { from } of moves) if (!groups.some((files) => files.has(from))) groups.push(relatedFiles([from], [...ties.keys()], (path) => ties.get(path) ?? []));
	return groups;
}
function regroupingOf(files, earlier, current, lineage, limits) {
	const [before, after] = [merged(earlier).spec, merged(current).spec];
	const regrouping = {
		traders: new Set(lineage.moves.flatMap(({ from, to }) => files.has(from) ? [from, to] : [])),
		files,
		before: lintedAsOne(before, limits),
		after: lintedAsOne(after, limits)
	};
	return {
		paths: new Set([...current.map(({ path }) => path), ...earlier.map(({ path }) => lineage.pathOf(path))]),
		before,
		after,
		diff: regrouping.before && regrouping.after ? diffOf$1(before, after, lineage, limits) : wordingDiffOf(before, after, lineage),
		regrouping
	};
}
function lintedAsOne(whole, limits) {
	if (whole.declarations.some(isInferred)) return void 0;
	try {
		return lintWhole(whole, startDeadline(limits));
	} catch (error) {
		if (error instanceof NoSituation) return void 0;
		throw error;
	}
}
function diffOf$1(before, after, lineage, limits) {
	const ids = new Map(rulesOf(after).map((statement) => [nameOf(statement), statement.id]));
	const relabelled = (statement) => ({
		...statement,
		id: ids.get(lineage.nameOf(statement)) ?? statement.id
	});
	const [assumptions, requirements] = [before.assumptions.map(relabelled), before.requirements.map(relabelled)];
	try {
		return diffSpecs({
			...before,
			assumptions,
			requirements
		}, after, limits);
	} catch (error) {
		if (error instanceof OutOfTime) return "out-of-time";
		throw error;
	}
}
function wordingDiffOf(before, after, lineage) {
	const earlier = new Map(rulesOf(before).map((statement) => [lineage.nameOf(statement), statement]));
	const current = new Map(rulesOf(after).map((statement) => [nameOf(statement), statement]));
	const added = [...current].flatMap(([name, statement]) => earlier.has(name) ? [] : statement);
	const removed = [...earlier].flatMap(([name, statement]) => current.has(name) ? [] : statement);
	const changed = [...current].flatMap(([name, now]) => {
		const was = earlier.get(name);
		return was && fold(was.sentence) !== fold(now.sentence) ? {
			before: was,
			after: now
		} : [];
	});
	return {
		equivalent: added.length + removed.length + changed.length === 0 && namesText(before) === namesText(after),
		added,
		removed,
		changed,
		reworded: [],
		nowForbidden: [],
		nowAllowed: []
	};
}
function namesText({ declarations }) {
	const texts = declarations.filter((of) => !isInferred(of)).map(({ name, role, type, phrase, action }) => JSON.stringify([
		name,
		role,
		phrase,
		action,
		type.kind === "enum" ? type.enumeration.variants : type
	]));
	return [...new Set(texts)].sort().join();
}
function rulesOf({ assumptions, requirements }) {
	return [...assumptions, ...requirements];
}
function writtenIn({ after, diff }) {
	return typeof diff === "string" ? ownRulesOf(after) : [...diff.added, ...diff.changed.map((it) => it.after)];
}
// src/review/comparison.ts
function compare(versions, currentPathOf, limits) {
	const { before, after, affected } = versions;
	const lineage = lineageOf(before.map(specOf), after.map(specOf), currentPathOf);
	const revisions = revisionsOf(versions, lineage, limits);
	const guarantees = guaranteeChangesOf(before, after, lineage);
	const was = ledgerOf("before", before, revisions, lineage);
	const now = ledgerOf("after", after, revisions, lineage);
	const rewritten = guarantees.filter(({ isRewritten }) => isRewritten).map((it) => it.now.guarantee);
	const revised = new Set([...revisions.flatMap((it) => revisedIn(it, lineage)), ...rewritten].map((it) => nameOf(it)));
	const earlierProse = lazy(() => new Set(before.flatMap(({ spec }) => spec.requirements).map(proseOf)));
	const isUntouchedProse = (member) => namesOf$1([member]).every(isInferred) && earlierProse().has(proseOf(member));
	const track = (marked) => [...marked].flatMap(([mark, entry]) => {
		const members = membersOf(entry.item);
		const isNew = was.has(mark) ? members.some((member) => revised.has(nameOf(member))) || isWider(was.findings.get(mark), entry, limits) : !(isDisagreement(entry.item) && members.every(isUntouchedProse));
		const paths = [entry.spec.path, ...members.map(({ place }) => place.path)];
		return isNew || paths.some((path) => affected.has(path)) ? [{
			...entry,
			isNew
		}] : [];
	});
	const kept = new Set([...after.map(({ spec }) => spec.path), ...revisions.flatMap(({ paths }) => [...paths])]);
	for (const path of versions.partial) kept.delete(path);
	const gone = [...was.findings].filter(([mark, { spec }]) => kept.has(lineage.pathOf(spec.path)) && !now.has(mark) && !now.excuses(mark)).map(([, entry]) => ({
		...entry,
		isNew: false
	}));
	const isOverlooked = overlookedIn(after.map(specOf), lineage);
	const fixed = gone.filter((it) => !isOverlooked(it.item, it.spec));
	const losesFinding = ({ paths }) => fixed.some(({ spec }) => paths.has(lineage.pathOf(spec.path)));
	return {
		findings: track(now.findings).sort((a, b) => rankOf(a) - rankOf(b)),
		warnings: track(now.warnings),
		fixed,
		excused: new Set([...after.flatMap(({ spec, warnings }) => excusedBy(warnings).map((it) => keyOf$3(it, spec.path))), ...gone.filter((it) => isOverlooked(it.item, it.spec)).map(({ key }) => key)]),
		revisions,
		lineage,
		guarantees,
		loosenings: revisions.flatMap((revision) => looseningsOf(revision, lineage, losesFinding(revision)))
	};
}
function isWider(was, now, limits) {
	if (was?.item.kind !== "conflict" || now.item.kind !== "conflict") return false;
	try {
		return hasGrown({
			...was.item,
			spec: was.spec
		}, {
			...now.item,
			spec: now.spec
		}, startDeadline(limits));
	} catch (error) {
		if (error instanceof OutOfTime) return true;
		throw error;
	}
}
function proseOf(rule) {
	const { context, headings } = "inference" in rule && rule.inference || {};
	return JSON.stringify([
		rule.place.path,
		rule.sentence,
		context,
		headings,
		rule.notes.map(({ text }) => text)
	]);
}
function specOf({ spec }) {
	return spec;
}
function rankOf({ item }) {
	return item.kind === "conflict" ? 0 : item.kind === "guarantee" ? 1 : 2;
}
function excusedBy(warnings) {
	return warnings.flatMap((warning) => {
		if (warning.kind === "waived") return [warning.item];
		return warning.kind === "guarantee" ? [{
			...warning,
			status: "open",
			counterexample: []
		}] : [];
	});
}
function ledgerOf(side, analyses, revisions, lineage) {
	const naming = side === "before" ? lineage : AS_NOW;
	const homes = new Map(revisions.flatMap(({ regrouping, after }) => [...regrouping?.files ?? []].map((file) => [file, after.path])));
	const markOf = (item, severity) => {
		const names = membersOf(item).map(naming.nameOf);
		if (isDisagreement(item) && names.some((name) => lineage.moved.has(name))) return digestOf(...names.sort());
		const path = naming.pathOf(item.place.path);
		return `${severity} ${keyOf$3(item, homes.get(path) ?? path, naming)}`;
	};
	const marked = (some, severity) => {
		const found = new Map();
		for (const { spec, [severity]: items } of some) {
			const repeats = new Map();
			for (const item of items) {
				const mark = markOf(item, severity);
				const count = repeats.get(mark) ?? 0;
				repeats.set(mark, count + 1);
				const suffix = count === 0 ? "" : `.${count}`;
				const key = keyOf$3(item, naming.pathOf(spec.path), naming) + suffix;
				if (!found.has(mark + suffix)) found.set(mark + suffix, {
					item,
					spec,
					key
				});
			}
		}
		return found;
	};
	const wholes = revisions.flatMap(({ regrouping }) => regrouping?.[side] ?? []);
	const [findings, warnings] = [marked(analyses, "findings"), marked(analyses, "warnings")];
	const known = [
		findings,
		warnings,
		marked(wholes, "findings"),
		marked(wholes, "warnings")
	];
	const excused = new Set(analyses.flatMap((it) => excusedBy(it.warnings)).map((item) => markOf(item, "findings")));
	return {
		findings,
		warnings,
		has: (mark) => known.some((marks) => marks.has(mark)),
		excuses: (mark) => excused.has(mark.replace(/\..*/, ""))
	};
}
function revisedIn({ before, after, diff }, lineage) {
	if (!before) return [];
	const { changed } = typeof diff === "string" ? wordingDiffOf(before, after, lineage) : diff;
	const givesWay = ({ before: was, after: now }) => was.sentence === now.sentence && asWritten(now) !== now;
	return changed.filter((it) => !givesWay(it)).map((it) => it.after);
}
// src/explain/life-cycle.ts
const MOST_ARROWS = 100;
function arrowsOf({ of, moves }) {
	return moves.map(({ from, to, by }) => ({
		from: valueText({
			of,
			value: from
		}),
		to: valueText({
			of,
			value: to
		}),
		ids: idsText(by)
	}));
}
function comparedArrows(before, after) {
	const [old, current] = [new Set(before.map(keyOf)), new Set(after.map(keyOf))];
	return [...after.map((arrow) => old.has(keyOf(arrow)) ? arrow : {
		...arrow,
		change: "added"
	}), ...before.filter((arrow) => !current.has(keyOf(arrow))).map((arrow) => ({
		...arrow,
		change: "removed"
	}))];
}
function withStories(arrows, { of }, findings) {
	const marks = new Map();
	for (const finding of findings) {
		if (finding.kind !== "guarantee") continue;
		const moves = (finding.story?.steps ?? []).map(({ scenario, responses }) => {
			const from = scenario.find((it) => it.of.name === of.name);
			const to = responses.flatMap(({ bindings }) => bindings).find((it) => it.of.name === `${of.name}.next`);
			return from && to && keyOf({
				from: valueText(from),
				to: valueText(to)
			});
		});
		for (const move of new Set(moves)) if (move) append(marks, move, `step ${moves.indexOf(move) + 1} against ${finding.guarantee.id}`);
	}
	return arrows.map((arrow) => ({
		...arrow,
		steps: marks.get(keyOf(arrow))
	}));
}
function keyOf({ from, to }) {
	return `${from}\n${to}`;
}
function lifeCycleDiagram(cycle, arrows = arrowsOf(cycle)) {
	const { of } = cycle;
	const { starts, ends = [] } = of.lifeCycle ?? {};
	const isCut = arrows.length > MOST_ARROWS;
	const shown = isCut ? arrows.toSorted((a, b) => Number(!a.change && !a.steps) - Number(!b.change && !b.steps)).slice(0, MOST_ARROWS) : arrows;
	const variants = of.type.kind === "enum" ? of.type.enumeration.variants.slice(0, MOST_ARROWS) : [];
	const values = [...new Set([...variants, ...shown.flatMap(({ from, to }) => [from, to])])];
	const stateOf = (value) => `s${values.indexOf(value)}`;
	const drawn = (value) => value !== void 0 && value < variants.length;
	return fence([
		"stateDiagram-v2",
		...values.map((value) => `state "${diagramLabel(value)}" as ${stateOf(value)}`),
		...[starts].filter(drawn).map((value) => `[*] --> s${value}`),
		...shown.map(({ from, to, ids, change, steps = [] }) => `${stateOf(from)} --> ${stateOf(to)}: ${diagramLabel(ids)}${[change ?? [], steps].flat().map((it) => ` (${diagramLabel(it)})`).join("")}`),
		...ends.filter(drawn).map((value) => `s${value} --> [*]`)
	].join("\n  "), "mermaid") + (isCut ? `\n\nNot drawn: ${arrows.length - MOST_ARROWS} more moves.` : "");
}
// src/review/life-cycles.ts
function changedLifeCycles({ before, after, affected, added }, currentPathOf) {
	const earlier = new Map(before.map((analysis) => [currentPathOf(analysis.spec.path), analysis]));
	const changed = after.flatMap(({ spec: { path, declarations }, lifeCycles = [], findings, stopped }) => {
		const was = earlier.get(path);
		if (!affected.has(path) || stopped || was?.stopped || !was && !added.has(path)) return [];
		return declarations.flatMap((of) => {
			if (!of.lifeCycle) return [];
			const cycle = lifeCycles.find((it) => it.of === of) ?? {
				of,
				moves: [],
				unreachable: [],
				deadEnds: []
			};
			const old = was?.lifeCycles?.find((it) => it.of.name === of.name);
			const arrows = comparedArrows(old ? arrowsOf(old) : [], withStories(arrowsOf(cycle), cycle, findings));
			return arrows.some(({ change }) => change) ? {
				path,
				cycle,
				arrows
			} : [];
		});
	});
	const keyOf = ({ cycle: { of }, arrows }) => JSON.stringify([
		of.place.path,
		of.name,
		arrows.map(({ from, to, change }) => [
			from,
			to,
			change
		])
	]);
	return [...new Map(changed.map((it) => [keyOf(it), it])).values()];
}
// src/review/patch.ts
const NOTHING_SHOWN = {
	hunks: [],
	added: new Set()
};
function shownLinesOf(hunks) {
	const added = new Set();
	for (const { newStart, lines } of hunks) lines.filter((line) => !line.startsWith("-") && !line.startsWith("\\")).forEach((line, offset) => line.startsWith("+") && added.add(newStart + offset));
	return {
		hunks: hunks.map(({ newStart, newLines }) => ({
			line: newStart,
			endLine: newStart + newLines - 1
		})),
		added
	};
}
function readPatch(patch) {
	try {
		return parsePatch(patch)[0];
	} catch {
		return;
	}
}
function spansDeletion(hunks, { line, endLine }) {
	return hunks.some(({ newStart, lines }) => {
		let next = newStart;
		return lines.some((text) => {
			if (text.startsWith("-")) return line < next && next <= endLine;
			if (!text.startsWith("\\")) next++;
			return false;
		});
	});
}
// src/review/line-map.ts
const MOST_EDITS = 3e3;
const CONTEXT_LINES = 3;
const SIDE_NAMES = {
	head: "",
	base: " on the base branch",
	merge: " once merged"
};
var LineMap = class {
	#change;
	#renames;
	#contents;
	#texts = new Map();
	#alignments = new Map();
	#shown = new Map();
	constructor(change, { renames }, contents) {
		this.#change = change;
		this.#renames = renames;
		this.#contents = contents;
	}
	locate(place) {
		const { head, base, judged } = this.#change;
		const onHead = this.onHead(place);
		if (onHead) return {
			...onHead,
			side: "head",
			commit: head.commit
		};
		const onBase = base && this.#carry(place, base, this.#basePathOf(place.path));
		if (onBase) return {
			...onBase,
			side: "base",
			commit: base.commit
		};
		return {
			...place,
			side: "merge",
			commit: judged.commit
		};
	}
	onHead(place) {
		return this.#carry(place, this.#change.head, place.path);
	}
	isChanged(place) {
		const { added } = this.#shownLinesOf(place.path);
		return this.#headLinesOf(place).some((line) => added.has(line));
	}
	isReplaceable(onHead) {
		if (!this.#fitsOneHunk(onHead)) return false;
		if (onHead.line === onHead.endLine) return true;
		const { patch } = this.#change.diffs.get(onHead.path) ?? {};
		const hunks = patch === void 0 ? void 0 : readPatch(patch)?.hunks;
		return hunks ? !spansDeletion(hunks, onHead) : !this.#change.base?.entries.has(this.#basePathOf(onHead.path));
	}
	anchorOf(place) {
		const single = this.#headLinesOf(place).map((line) => ({
			path: place.path,
			line,
			endLine: line
		}));
		return [this.onHead(place), ...single].find((candidate) => candidate && this.#fitsOneHunk(candidate));
	}
	anchorOfRemoved(path, { line, endLine }) {
		const { base, head } = this.#change;
		if (!base) return void 0;
		const [from, to] = [this.#textOf(base, this.#basePathOf(path)), this.#textOf(head, path)];
		const alignment = remember(this.#alignments, `removed ${path}`, () => align(from, to));
		let [next, previous] = [endLine + 1, line - 1];
		while (next <= from.length && !alignment.has(next)) next++;
		while (previous > 0 && !alignment.has(previous)) previous--;
		return [alignment.get(next), alignment.get(previous)].flatMap((at) => at === void 0 ? [] : {
			path,
			line: at,
			endLine: at
		}).find((candidate) => this.#fitsOneHunk(candidate));
	}
	isFileInDiff(path) {
		const { head, base, diffs } = this.#change;
		if (!head.entries.has(path)) return false;
		const landed = this.#change.judged.entries.get(path);
		return diffs.has(path) || landed?.id !== base?.entries.get(path)?.id;
	}
	headTextOf({ path, line, endLine }) {
		return this.#textOf(this.#change.head, path).slice(line - 1, endLine).join("\n");
	}
	headDeclares(of) {
		const { name, phrase = "", place } = of;
		if (isInferred(of) || this.onHead(place)) return true;
		return this.#textOf(this.#change.head, place.path).some((line) => line.includes(` ${name}:`) && line.includes(phrase));
	}
	judgedLine(path, line) {
		return this.#textOf(this.#change.judged, path)[line - 1] ?? "";
	}
	#basePathOf(path) {
		return this.#renames.get(path) ?? path;
	}
	#fitsOneHunk({ path, line, endLine }) {
		return this.#shownLinesOf(path).hunks.some((hunk) => hunk.line <= line && endLine <= hunk.endLine);
	}
	#headLinesOf(place) {
		const onHead = this.onHead(place) ?? this.onHead({
			...place,
			endLine: place.line
		});
		return onHead ? Array.from({ length: onHead.endLine - onHead.line + 1 }, (_, offset) => onHead.line + offset) : [];
	}
	#carry(place, target, path) {
		const { judged } = this.#change;
		if (judged.entries.get(place.path)?.id === target.entries.get(path)?.id) return {
			...place,
			path
		};
		const [from, to] = [this.#textOf(judged, place.path), this.#textOf(target, path)];
		const line = remember(this.#alignments, `${target.commit} ${place.path}`, () => align(from, to)).get(place.line);
		if (line === void 0) return void 0;
		return from.slice(place.line - 1, place.endLine).every((text, offset) => to[line - 1 + offset] === text) ? {
			path,
			line,
			endLine: line + place.endLine - place.line
		} : void 0;
	}
	#textOf(snapshot, path) {
		return remember(this.#texts, `${snapshot.entries.get(path)?.id ?? ""} ${path}`, () => {
			const content = this.#contents.get(snapshot, path);
			return content === void 0 || content instanceof Error ? [] : decodeLines(content);
		});
	}
	#shownLinesOf(path) {
		return remember(this.#shown, path, () => {
			const { head, base, diffs } = this.#change;
			if (!base || !this.isFileInDiff(path) || !hasGitLines(this.#contents.get(head, path))) return NOTHING_SHOWN;
			const { patch } = diffs.get(path) ?? {};
			const given = patch === void 0 ? void 0 : readPatch(patch);
			if (given) return shownLinesOf(given.hunks);
			return diffOf(this.#textOf(base, this.#basePathOf(path)), this.#textOf(head, path));
		});
	}
};
function hasGitLines(content) {
	return content !== void 0 && !(content instanceof Error) && !/\0|\r(?!\n)/.test(Buffer.from(content).toString());
}
function remember(cache, key, compute) {
	const value = cache.get(key) ?? compute();
	cache.set(key, value);
	return value;
}
function align(from, to) {
	const targets = uniqueLinesOf(to);
	const alignment = new Map();
	for (const [text, line] of uniqueLinesOf(from)) {
		const target = targets.get(text);
		if (target !== void 0) alignment.set(line, target);
	}
	let [fromLine, toLine] = [1, 1];
	for (const { added, removed, count } of diffArrays([...from], [...to], { maxEditLength: MOST_EDITS }) ?? []) {
		if (!added && !removed) for (let step = 0; step < count; step++) alignment.set(fromLine + step, toLine + step);
		if (!added) fromLine += count;
		if (!removed) toLine += count;
	}
	return alignment;
}
function uniqueLinesOf(lines) {
	const last = new Map(lines.map((text, index) => [text, index + 1]));
	const repeated = new Set(lines.filter((text, index) => last.get(text) !== index + 1));
	return new Map([...last].filter(([text]) => !repeated.has(text)));
}
function diffOf(before, after) {
	const options = {
		context: CONTEXT_LINES,
		maxEditLength: MOST_EDITS
	};
	const patch = structuredPatch("", "", before.join("\n"), after.join("\n"), "", "", options);
	if (patch) return shownLinesOf(patch.hunks);
	const known = new Set(before);
	const added = after.flatMap((text, index) => known.has(text) ? [] : [index + 1]);
	return {
		hunks: added.map((line) => ({
			line,
			endLine: line
		})),
		added: new Set(added)
	};
}
// src/review/questions.ts
function facingAuthor(tracked, lines) {
	const { item } = tracked;
	if (item.kind !== "question") return tracked;
	const [first, second] = item.members.map(({ place }) => 2 * Number(lines.isChanged(place)) + Number(lines.isFileInDiff(place.path)));
	return (first ?? 0) > (second ?? 0) ? {
		...tracked,
		item: turned(item)
	} : tracked;
}
function turned(question) {
	const { members, differs } = question;
	const [own, other] = members;
	const isApart = own.place.path !== other.place.path;
	return {
		...question,
		place: own.place,
		members: isApart ? [{
			...other,
			id: `${other.place.path}#${ownId(other)}`
		}, {
			...own,
			id: ownId(own)
		}] : [other, own],
		differs: [differs[1], differs[0]]
	};
}
function describeToAuthor(question) {
	const [other, own] = question.members;
	const isNamed = !isNameless(other) && other.place.path === own.place.path;
	return describe({
		...question,
		members: [{
			...other,
			id: isNamed ? other.id : "another"
		}, {
			...own,
			id: "This rule"
		}]
	});
}
// src/review/related.ts
const MOST_RULES = 500;
async function relatedRules({ after, neighbours }, comparison) {
	const written = new Set(comparison.revisions.flatMap(writtenIn).map((statement) => nameOf(statement)));
	const specs = [...new Map([...neighbours.read, ...after.map(({ spec }) => spec)].map((it) => [it.path, it])).values()];
	const rules = after.flatMap(({ spec }) => plainRulesIn(spec)).filter((rule) => written.has(nameOf(rule)));
	if (rules.length === 0) return [];
	const { relationsOf } = await import("./relations.js");
	const reported = [...comparison.findings, ...comparison.warnings].map(({ item }) => item);
	return relationsOf(rules.slice(0, MOST_RULES), specs, reported);
}
// src/review/neighbours.ts
function neighboursOf(scope, limits) {
	const { affected, others } = scope;
	const isPlain = (spec) => spec !== void 0 && plainRulesIn(spec).length > 0;
	if (others.length === 0 || !affected.some((path) => isPlain(specAt(path, scope, limits)))) return {
		read: [],
		unread: []
	};
	const specs = others.map((path) => specAt(path, scope, limits));
	return {
		read: specs.filter(isPlain),
		unread: others.filter((_, index) => !specs[index])
	};
}
function partAbout(paths, { spec, warnings }) {
	const isAbout = (warning) => membersOf(warning).some(({ place }) => paths.has(place.path));
	return {
		spec,
		findings: [],
		warnings: warnings.filter(isAbout)
	};
}
function specAt(path, { contents, change }, limits) {
	const content = contents.get(change.judged, path);
	if (!(content instanceof Uint8Array)) return void 0;
	try {
		const reading = readSpec(path, content, {
			readFile: contents.readerOf(change.judged),
			checkpoint: startDeadline(limits)
		});
		return reading.ok ? reading.spec : void 0;
	} catch (error) {
		if (error instanceof OutOfTime) return void 0;
		throw error;
	}
}
// src/review/versions.ts
function lintVersions(scope, { isSpec, onlyNew }, limits) {
	const { change, contents, specs, affected, deleted, basePathOf } = scope;
	const { judged, base } = change;
	const isInBase = (path) => base?.entries.has(basePathOf(path)) ?? false;
	const neighbours = neighboursOf(scope, limits);
	const beside = new Set(neighbours.read.map(({ path }) => path));
	const inScope = new Set([
		...specs,
		...specs.map(basePathOf),
		...deleted
	]);
	const analysesOf = (linted) => analysesIn(linted).map((analysis) => beside.has(analysis.spec.path) ? partAbout(inScope, analysis) : analysis);
	const tolerates = onlyNew ? toleranceOf(scope, limits) : void 0;
	const linted = lintFiles([...specs, ...beside].sort(), contents.readerOf(judged), {
		...limits,
		isSpec,
		tolerates
	});
	const partial = linted.flatMap((it) => it.kind === "unreadable" && !beside.has(it.path) && it.partial || []);
	const current = [...analysesOf(linted), ...partial];
	const isAsked = current.some(({ warnings }) => warnings.some((warning) => isAcross(warning, beside)));
	const after = current.filter(({ spec }) => isAsked || !beside.has(spec.path));
	const basePaths = [...specs, ...isAsked ? beside : []].filter(isInBase).map(basePathOf);
	const earlier = base ? lintFiles([...basePaths, ...deleted].sort(), contents.readerOf(base), {
		...limits,
		isSpec,
		tolerates: () => true
	}) : [];
	const comparable = new Set([...after.map(({ spec }) => basePathOf(spec.path)), ...deleted]);
	return {
		results: linted.filter(({ path }) => !beside.has(path)),
		after,
		before: analysesOf(earlier).filter(({ spec }) => comparable.has(spec.path)),
		partial: new Set(partial.map(({ spec }) => spec.path)),
		affected: new Set(affected),
		added: new Set(specs.filter((path) => !isInBase(path))),
		neighbours
	};
}
function toleranceOf({ change: { base }, contents, specs, basePathOf }, limits) {
	const known = lazy(() => {
		const lines = new Set();
		const tolerates = (path, line) => lines.add(`${path}\n${line}`).size > 0;
		if (base) lintFiles(specs.map(basePathOf), contents.readerOf(base), {
			...limits,
			tolerates
		});
		return lines;
	});
	return (path, line) => known().has(`${basePathOf(path)}\n${line}`);
}
function isAcross(warning, beside) {
	return membersOf(warning).some(({ place }) => beside.has(place.path));
}
// src/review/review.ts
const NOTHING_TO_COMPARE = {
	loosenings: [],
	guarantees: [],
	revisions: [],
	lifeCycles: []
};
async function reviewChange(given, policy, limits = {}, settingsRemarks = { loosenings: [] }) {
	const scope = await scopeOfChange(given, policy);
	const { change } = scope;
	const versions = lintVersions(scope, policy, limits);
	const comparison = compare(versions, scope.currentPathOf, limits);
	const lines = new LineMap(change, scope.changes, scope.contents);
	const unsure = filesAround(versions.results.filter((result) => !isComplete(result)).map(({ path }) => path), scope);
	const results = versions.results.filter((result) => versions.affected.has(result.path) || !isComplete(result));
	return {
		...comparison,
		fixed: comparison.fixed.filter(({ spec }) => !unsure.has(scope.currentPathOf(spec.path))),
		loosenings: [...specsLost(scope, comparison.revisions, comparison.lineage), ...comparison.loosenings],
		warnings: comparison.warnings.map((warning) => facingAuthor(warning, lines)),
		related: change.base ? await relatedRules(versions, comparison) : [],
		lifeCycles: changedLifeCycles(versions, scope.currentPathOf),
		...!change.base && NOTHING_TO_COMPARE,
		change,
		policy,
		settingsRemarks,
		contents: scope.contents,
		lines,
		results,
		earlier: versions.before.map(({ spec }) => spec),
		siblings: versions.results.length - results.length,
		neighbours: versions.neighbours,
		unsure,
		unfetched: filesAround(specsUnfetched(scope), scope),
		unseen: scope.unseen
	};
}
async function lintEverySpec(review, limits) {
	const { change, policy, contents, results } = review;
	const specs = specsIn(change.judged, policy);
	await contents.load([change.judged, specs]);
	const unread = specs.find((path) => contents.hasFailedRead(change.judged, path));
	if (unread !== void 0) throw new Error(`${unread} could not be fetched.`);
	return results.length === specs.length ? results : lintFiles(specs, contents.readerOf(change.judged), limits);
}
function isComplete(result) {
	return result.kind === "analysed" && !result.analysis.stopped;
}
function concernsSpecs({ results, loosenings, unseen }) {
	return results.length > 0 || loosenings.length > 0 || unseen.length > 0;
}
function readsPlainEnglish({ results }) {
	return analysesIn(results).some(({ spec }) => !isExact(spec));
}
// src/review/verdict.ts
function blocks({ item, isNew }, { failOn, onlyNew }) {
	return failOn !== "none" && failOn.has(item.kind) && (isNew || !onlyNew);
}
function opinionBlocks({ confidence }, policy) {
	return confidence === "sure" && failsOnOpinions(policy);
}
function verdictOf(review) {
	const { results, findings, policy } = review;
	const lintExitCode = results.some((result) => exitCodeOf(result) === 2) ? 2 : findings.length > 0 ? 1 : 0;
	const items = reportedIn(review);
	const blocking = items.filter((it) => blocks(it, policy));
	const raised = items.filter(({ item, isNew }) => isNew && isDisagreement(item));
	const { opinions = [], unread: unanswered = [] } = review.modelReading ?? {};
	const sure = opinions.filter((opinion) => opinionBlocks(opinion, policy));
	const isBlocked = blocking.length + sure.length > 0;
	const found = isBlocked ? tallyOf(blocking, sure) : tallyOf(raised, opinions);
	const unansweredText = unanswered.length > 0 && `${counted(unanswered.length, "changed section")} not read by the model`;
	const unchecked = results.filter((result) => !isComplete(result)).length;
	if (unchecked > 0) {
		const isPartial = results.every(({ kind }) => kind === "analysed");
		const title = `Could not check ${counted(unchecked, "spec")}${isPartial ? " in full" : ""}`;
		return {
			...failure(policy, found ? `${title}, and found ${found}` : title),
			lintExitCode
		};
	}
	if (unansweredText && failsOnOpinions(policy)) return {
		...failure(policy, found ? `${unansweredText}, and ${found} found` : unansweredText),
		lintExitCode
	};
	if (isBlocked) return {
		state: "blocked",
		passes: false,
		conclusion: "failure",
		lintExitCode,
		title: `${found} to settle`
	};
	const pass = {
		passes: true,
		conclusion: findings.length > 0 ? "neutral" : "success",
		lintExitCode
	};
	const { length: unread } = newlyUnread(review);
	const notices = [
		found && `${found}, not blocking`,
		unread > 0 && `${counted(unread, "new line")} not checked`,
		unansweredText
	].filter(Boolean);
	if (notices.length > 0) return {
		...pass,
		state: "asked",
		title: notices.join(", and ")
	};
	return {
		...pass,
		state: findings.length > 0 ? "tolerated" : "clean",
		title: quietTitleOf(review)
	};
}
function landingVerdictOf(review) {
	const verdict = verdictOf(review);
	return verdict.passes && review.unseen.length > 0 && !review.change.lag?.isUnmergeable ? failure(review.policy, "Could not check the merge with the base branch") : verdict;
}
function reportedIn({ findings, warnings }) {
	return [...findings, ...warnings.filter(({ item }) => isDisagreement(item))];
}
function newlyUnread({ warnings, change }) {
	return change.base ? warnings.filter(({ item, isNew }) => isNew && item.kind === "unread") : [];
}
function quietTitleOf(review) {
	if (!concernsSpecs(review)) return review.change.everySpec ? "No spec found" : "No spec changed";
	const hasOldClash = reportedIn(review).some(({ item }) => isDisagreement(item));
	if (readsPlainEnglish(review)) return hasOldClash ? "No new clash found" : "No clash found";
	if (hasOldClash) return "No new conflicts";
	return review.findings.length > 0 ? "No conflicts, and nothing blocks" : "No conflicts or other findings";
}
function failure(policy, title = "Could not check the requirements") {
	const passes = policy.failOn === "none";
	return {
		state: "unchecked",
		passes,
		conclusion: passes ? "neutral" : "failure",
		lintExitCode: 2,
		title
	};
}
function failsOnlyOnOldFindings(review) {
	const blocking = reportedIn(review).filter((it) => blocks(it, review.policy));
	return blocking.length > 0 && blocking.every(({ isNew }) => !isNew) && review.results.every(isComplete) && !isHeldByModel(review);
}
function isHeldByModel({ modelReading, policy }) {
	const { opinions = [], unread = [] } = modelReading ?? {};
	return failsOnOpinions(policy) && (unread.length > 0 || opinions.some((it) => opinionBlocks(it, policy)));
}
function countConflicts(findings) {
	return findings.filter(({ item }) => item.kind === "conflict").length;
}
function tallyOf(items, opinions) {
	const conflicts = countConflicts(items);
	const questions = items.filter(({ item }) => isDisagreement(item)).length - conflicts;
	const counts = [
		[conflicts, "conflict"],
		[items.length - conflicts - questions, conflicts > 0 ? "other finding" : "finding"],
		[questions, "question"],
		[opinions.length, "model opinion"]
	];
	return listText(counts.filter(([count]) => count > 0).map(([count, noun]) => counted(count, noun)), "and");
}
// src/review/render/links.ts
const LONGEST_QUOTE = 600;
const WITHOUT_POSITIONS = { to: ({ path }) => path };
function linksInto(repositoryUrl, lines) {
	return { to(place, from) {
		const { path, line, endLine, side, commit } = lines.locate(place);
		return link(path === from ? `line ${line}` : `${text$2(path)}, line ${line}`, `${repositoryUrl}/blob/${commit}/${path.split("/").map(encodeURIComponent).join("/")}?plain=1#L${line}${endLine > line ? `-L${endLine}` : ""}`) + SIDE_NAMES[side];
	} };
}
function clip(words, longest = LONGEST_QUOTE) {
	return words.length > longest ? `${words.slice(0, longest).replace(/\p{Cs}$/u, "")}…` : words;
}
function prose(words) {
	return text$2(clip(words));
}
function fileName(path) {
	return code(clip(path));
}
export { asAnswer as $, retirementIn as A, modelReadingJson as B, Contents as C, describeGuaranteeChange as D, describeCause as E, nameOf as F, entryKindOf as G, situationOf as H, describeModelReading as I, publishComments as J, fileChangesOf as K, describeOpinion as L, suggestionOf as M, isNameless as N, lintFiles as O, isSame as P, ON_FILE as Q, describeUnread as R, specsIn as S, totalOf as St, describeEvidenceLoosening as T, withOpinions as U, opinionEntry as V, blobIdOf as W, readMemory as X, publishThreads as Y, MEMORY_BYTES as Z, reviewChange as _, DEFAULT_BUDGET as _t, prose as a, digestOf as at, lifeCycleDiagram as b, SMALL_MODEL as bt, failsOnlyOnOldFindings as c, code as ct, newlyUnread as d, fence as dt, firstLineOf$1 as et, opinionBlocks as f, link as ft, readsPlainEnglish as g, messageOf as gt, lintEverySpec as h, text$2 as ht, linksInto as i, withoutFirstLine as it, aligned as j, documentOf as k, failure as l, details as lt, concernsSpecs as m, table as mt, clip as n, scopeOf as nt, blocks as o, blocks$1 as ot, reportedIn as p, storyBlocks as pt, MOST_STATES as q, fileName as r, withMarker as rt, countConflicts as s, bullets as st, WITHOUT_POSITIONS as t, markerOf as tt, landingVerdictOf as u, diagramLabel as ut, specAt as v, LARGE_MODEL as vt, FailedRead as w, writtenIn as x, describeUsage as xt, describeToAuthor as y, NO_TOKENS as yt, headlineOf as z };
