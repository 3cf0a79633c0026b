import { Bn as undress, Br as quantityTypeText, Er as isInferred, Fr as variantsOf, Kr as groupBy, Kt as statedOf, Un as responseText, Vn as conditionText, Wn as sumText, cr as counted, jr as namesOf, lr as fold } from "./items.js";
import { A as linksInto, F as describeUnread, Ft as refusing, It as totalOf, Nt as describeUsage, bt as bullets, et as publishThreads, ft as digestOf, j as prose, jt as NO_TOKENS, lt as scopeOf, nt as targetOf, ut as withMarker, yt as blocks } from "./verdict.js";
import { a as DATA_IS_NOT_INSTRUCTION, i as modelAt, o as faultIn, s as formatOf, t as advisoryOnOpinions } from "./opinions.js";
import { c as analysesIn, h as specsOf } from "./merge.js";
import { a as _enum, c as boolean, d as string, l as number, p as unknown, s as array, u as object } from "./protocol.js";
import { i as threadsIn, n as closing, t as anchorOf } from "./threads.js";
// src/assist/intent/claims.ts
function claimsOf(spec) {
	const stated = [...spec.requirements, ...spec.guarantees].flatMap((statement) => {
		const own = wordsIn(statement, "intent", (words) => words);
		const found = own.length > 0 ? own : wordsIn(statement, "source", quotationIn);
		const intent = found.map(({ words }) => words).join(" ");
		return intent === "" ? [] : {
			spec,
			statement,
			intent,
			notes: found.map(({ note }) => note)
		};
	});
	const byIntent = groupBy(stated, ({ intent }) => intent);
	const firstWith = (intent) => (byIntent.get(intent) ?? []).slice(0, 9).map(({ statement }) => statement);
	const files = [...spec.files.keys()];
	const fileOf = ({ statement }) => files.indexOf(statement.place.path);
	return stated.map((claim) => ({
		...claim,
		companions: firstWith(claim.intent).filter((it) => it !== claim.statement)
	})).sort((a, b) => fileOf(a) - fileOf(b) || a.statement.place.line - b.statement.place.line);
}
function wordsIn({ notes }, key, pick) {
	return notes.filter((note) => note.key === key).map((note) => ({
		note,
		words: pick(undress(note.text).text).trim()
	})).filter(({ words }) => words !== "");
}
function quotationIn(text) {
	const [open, close] = [text.search(/["“]/), Math.max(text.lastIndexOf("\""), text.lastIndexOf("”"))];
	return open >= 0 && close > open ? text.slice(open + 1, close) : "";
}
function labelled(claims) {
	const ownIds = new Set(claims.map(({ statement }) => statement.id));
	const used = new Set();
	let number = 0;
	return claims.map((claim) => {
		let label = claim.statement.id;
		if (used.has(label) || !isNeutral(label, claim.intent)) while (ownIds.has(label = `C${++number}`));
		used.add(label);
		return {
			...claim,
			label
		};
	});
}
function isNeutral(id, intent) {
	const words = id.toLowerCase().match(/[a-z]{2,}/g) ?? [];
	const meant = new Set(intent.toLowerCase().match(/[a-z]+/g));
	return /^[\w.-]*\d[\w.-]*$/.test(id) && words.length <= 2 && !words.some((word) => meant.has(word));
}
// src/assist/intent/formal.ts
const FORMS = {
	before: "in that step or an earlier one: ",
	after: "in each later step, up to one in which the first alternative holds: ",
	possible: "from every reachable state, some later step can have: "
};
function formalOf(statement) {
	const names = namesOf([{
		...statement,
		...statedOf(statement)
	}]);
	if ("inference" in statement && statement.inference) {
		const response = [responseText(statement.response), statement.inference.proviso?.text].filter(Boolean).join(", ");
		return {
			condition: conditionText(statement.condition),
			response,
			names: []
		};
	}
	const { condition, response } = statedOf(statement);
	return {
		condition: logicOf(condition),
		response: (statement.form ? FORMS[statement.form] : "") + logicOf(response),
		names: names.map(({ name, role, type }) => ({
			name,
			role,
			type: typeText(type)
		}))
	};
}
function typeText(type) {
	if (type.kind === "int") return type.dense ? "a time" : quantityTypeText(type);
	return type.kind === "bool" ? "Bool" : `one of ${type.enumeration.variants.join(", ")}`;
}
function logicOf(expression) {
	switch (expression.kind) {
		case "constant": return String(expression.value);
		case "flag": return expression.of.name;
		case "variant": return `${expression.of.name} = ${variantsOf(expression.of)[expression.variant] ?? expression.variant}`;
		case "compare": return [expression.left, expression.right].map((side) => sumText(side, expression, ({ name }) => name)).join(` ${expression.relation} `);
		case "not": return expression.operand.kind === "flag" ? `not ${logicOf(expression.operand)}` : `not (${logicOf(expression.operand)})`;
		case "and":
		case "or": return expression.operands.map((operand) => "operands" in operand ? `(${logicOf(operand)})` : logicOf(operand)).join(` ${expression.kind} `);
	}
}
// src/assist/intent/passes.ts
const ID = string().describe("The id of the claim, exactly as given.");
const words = (description) => string().trim().min(1).describe(description);
const NOTATION = `A claim says that in every situation in which its condition is true, its response is true too. It says \
nothing about other situations. The world chooses events, states and inputs. The system chooses outputs.`;
const BACK_TRANSLATION = {
	title: "back-translation",
	formatName: "informalizations",
	entry: object({
		id: ID,
		naturalLanguage: words("What the claim demands, in one or two plain sentences."),
		preconditions: string().describe("When it applies, or \"none\"."),
		postcondition: words("What has to be true then."),
		scope: string().describe("Which situations it covers, and which it leaves open."),
		strength: _enum([
			"trivial",
			"weak",
			"moderate",
			"strong"
		]).describe("How much it rules out. Trivial means that no system could break it."),
		confidence: number().min(0).max(1).describe("How sure you are of this reading, from 0 to 1.")
	}),
	instructions: `You put formal claims into plain English.

${NOTATION}

Say literally what each claim demands, with its exact numbers and bounds. Do not guess at a purpose, and do not improve \
on it. Hold each comparison against the range of its names: a bound that every value meets demands nothing.

Give one result for each claim. ${DATA_IS_NOT_INSTRUCTION}`
};
const WEAKENINGS = {
	none: "it is not weaker",
	tautology: "it demands nothing, since no system could break it",
	"weakened-postcondition": "it demands less than was meant",
	"narrowed-scope": "it applies in fewer situations than was meant",
	"missing-case": "it leaves out one of the cases that were meant",
	"wrong-property": "it demands something other than what was meant"
};
const COMPARISON = {
	title: "comparison",
	formatName: "comparisons",
	entry: object({
		id: ID,
		match: boolean().describe("True only if the claim says what its intent says."),
		discrepancy: string().describe("How the two differ, in one plain sentence. Empty if they match."),
		explanation: string().describe("Your reasons, briefly."),
		weakeningType: _enum(Object.keys(WEAKENINGS)).describe("How the claim falls short. It is \"none\" if they match.")
	}).refine(({ match, weakeningType }) => !match || weakeningType === "none", "it names a weakening, yet says \"match\""),
	instructions: `You judge whether formal claims say what their authors meant.

${NOTATION}

Each claim comes with its intent, the phrases that its names stand for, and a back-translation by someone who saw the \
logic and not the intent. Where the back-translation and the logic differ, the logic counts. Other claims that serve \
the same intent are its companions: a case that a companion covers is not missing.

A claim matches if it demands what the intent demands, in the situations that the intent speaks of. Wording does not \
matter, but numbers, bounds and negations do. If it does not match, choose the weakeningType that fits best:
${Object.entries(WEAKENINGS).map(([type, meaning]) => `- ${type}: ${meaning}`).join("\n")}

Write the discrepancy for a product manager, with no logic symbols. Give one result for each claim. \
${DATA_IS_NOT_INSTRUCTION}`
};
// src/assist/intent/check.ts
const MOST_CLAIMS$1 = 40;
const MOST_CHARACTERS = 1e5;
const NO_REPLY = { error: "The model was not asked." };
async function checkIntent(claims, ask, models) {
	const named = labelled(claims);
	const blind = named.map(({ label, statement }) => ({
		id: label,
		...formalOf(statement)
	}));
	const first = await runPass(BACK_TRANSLATION, blind, ask, models.informalize);
	const briefs = named.flatMap((claim) => {
		const reply = first.replies.get(claim.label) ?? NO_REPLY;
		return "entry" in reply ? {
			id: claim.label,
			...briefOf(claim, reply.entry)
		} : [];
	});
	const second = await runPass(COMPARISON, briefs, ask, models.compare);
	const results = named.map(({ label, ...claim }) => {
		const [reading, verdict] = [first.replies.get(label) ?? NO_REPLY, second.replies.get(label) ?? NO_REPLY];
		if ("error" in reading) return {
			status: "error",
			claim,
			error: reading.error
		};
		const informalization = reading.entry;
		if ("error" in verdict) return {
			status: "error",
			claim,
			informalization,
			error: verdict.error
		};
		return {
			status: verdict.entry.match ? "confirmed" : "disputed",
			claim,
			informalization,
			comparison: verdict.entry
		};
	});
	const usage = totalOf(first.usage, second.usage);
	return {
		results,
		models: {
			informalize: first.model,
			compare: second.model
		},
		usage
	};
}
function briefOf({ statement, intent, companions }, informalization) {
	const declared = namesOf([statement, ...companions]).filter((of) => !isInferred(of));
	return {
		intent,
		...formalOf(statement),
		phrases: Object.fromEntries(declared.map(({ name, phrase, action }) => [name, phrase ?? action])),
		companions: companions.map(formalOf).map(({ condition, response }) => ({
			condition,
			response
		})),
		backTranslation: withoutId(informalization)
	};
}
function withoutId(entry) {
	return {
		...entry,
		id: void 0
	};
}
const LIST = object({ results: array(unknown()) });
const WITH_ID = object({ id: string() });
async function runPass(pass, items, ask, model) {
	const { title, instructions, formatName, entry } = pass;
	const format = formatOf(formatName, object({ results: array(entry) }));
	const replies = new Map();
	let usage = NO_TOKENS;
	for (const claims of batchesOf(items)) {
		const answer = await ask({
			model,
			instructions,
			format,
			data: { claims }
		});
		usage = totalOf(usage, answer.usage);
		if (answer.kind === "outage") ask = refusing(answer.reason);
		if (answer.kind === "answered") model = answer.model;
		for (const { id } of claims) {
			const reply = answer.kind === "answered" ? replyTo(id, answer.json, entry) : { error: answer.reason };
			replies.set(id, "error" in reply ? { error: `The ${title} failed: ${reply.error}` } : reply);
		}
	}
	return {
		replies,
		usage,
		model
	};
}
function batchesOf(items) {
	const batches = [];
	let room = 0;
	for (const item of items) {
		const { length } = JSON.stringify(item);
		const last = batches.at(-1);
		if (last && last.length < MOST_CLAIMS$1 && length <= room) last.push(item);
		else {
			batches.push([item]);
			room = MOST_CHARACTERS;
		}
		room -= length;
	}
	return batches;
}
function replyTo(id, input, schema) {
	const list = LIST.safeParse(input);
	if (!list.success) return { error: `the reply is malformed (${faultIn(list.error)}).` };
	const entries = list.data.results.filter((entry) => WITH_ID.safeParse(entry).data?.id === id);
	if (entries.length === 0) return { error: "this claim is missing from the reply." };
	if (entries.length > 1) return { error: "this claim is repeated in the reply." };
	const parsed = schema.safeParse(entries[0]);
	return parsed.success ? { entry: parsed.data } : { error: `the reply is malformed (${faultIn(parsed.error)}).` };
}
// src/assist/intent/report.ts
function tallyOf({ results }) {
	const count = (wanted) => results.filter(({ status }) => status === wanted).length;
	return `${count("confirmed")} confirmed, ${count("disputed")} disputed, ${count("error")} not checked`;
}
function errorsOf({ results }) {
	return [...new Set(results.flatMap((result) => result.status === "error" ? result.error : []))];
}
function disputeHeadline({ claim, comparison: { weakeningType } }) {
	const how = weakeningType === "none" ? "" : `: ${WEAKENINGS[weakeningType]}`;
	return `${claim.statement.id} may not say what was meant${how}.`;
}
function differenceOf({ comparison: { discrepancy, explanation } }) {
	return [discrepancy, explanation].find((words) => words.trim() !== "") ?? "The model gave no reason.";
}
// src/review/advice.ts
const DISCLAIMER = "A language model wrote this, and it can be wrong. It is advisory, and does not affect the check.";
const ADVICE_REVIEW_BODY = "A language model read the changed requirements. It can be wrong.";
function changedClaims(review) {
	const known = new Set(review.earlier.flatMap(claimsOf).map(keyOf));
	const hasNoBase = new Set(review.revisions.flatMap((it) => it.diff === "no-earlier-version" ? it.after.path : []));
	const isChanged = (claim) => !hasNoBase.has(claim.spec.path) || placesOf(claim).some((place) => review.lines.isChanged(place));
	const changed = currentClaims(review).filter((claim) => !known.has(keyOf(claim)) && isChanged(claim));
	return [...new Map(changed.map((claim) => [`${claim.statement.place.path} ${keyOf(claim)}`, claim])).values()];
}
function advisoryOnIntent(review, check, links) {
	const subjectOf = (claim) => ({
		path: claim.statement.place.path,
		key: keyOf(claim)
	});
	const remarks = disputesIn(check).map((dispute) => {
		const { claim } = dispute;
		return {
			...subjectOf(claim),
			places: placesOf(claim),
			text: () => adviceText(dispute, links)
		};
	});
	return {
		topic: "intent",
		subjects: currentClaims(review).map(subjectOf),
		remarks
	};
}
function disputesIn({ results }) {
	return results.flatMap((result) => result.status === "disputed" ? result : []);
}
function currentClaims({ results }) {
	return specsOf(analysesIn(results)).flatMap(claimsOf);
}
function keyOf({ statement, intent }) {
	return digestOf(JSON.stringify(formalOf(statement)), fold(intent));
}
function placesOf({ statement, notes }) {
	return [
		statement,
		...notes,
		...namesOf([statement])
	].map(({ place }) => place);
}
function adviceText(dispute, links) {
	const { claim, informalization } = dispute;
	const { place } = claim.statement;
	return blocks(`**${prose(disputeHeadline(dispute))}** (${links.to(place, place.path)})`, bullets([
		`Meant: ${prose(claim.intent)}`,
		`Read as: ${prose(informalization.naturalLanguage)}`,
		`Difference: ${prose(differenceOf(dispute))}`
	]), `<sub>${DISCLAIMER} If the requirement is right, resolve this thread.</sub>`);
}
function adviceSummary(check, links) {
	const disputes = disputesIn(check).map((it) => `${prose(disputeHeadline(it))} ${prose(differenceOf(it))} (${links.to(it.claim.statement.place)})`);
	return blocks(`**Does it say what was meant?** ${counted(check.results.length, "changed claim")}: ${tallyOf(check)}.`, bullets(disputes), `<sub>${DISCLAIMER} ${describeUsage(check.usage)}</sub>`);
}
// src/review/advisory.ts
const TOPICS = ["intent", "opinion"];
const OUTDATED = "**This comment is out of date.** What it was about has changed, or is settled.";
function planAdvisory(review, { topic, subjects, remarks }, threads, { checkName, maxComments }) {
	const scope = digestOf(checkName, topic);
	const own = threadsIn(threads, scope);
	const current = new Set(subjects.map(({ path, key }) => `${path} ${key}`));
	const stands = ({ path, marker }) => review.unsure.has(path) || marker.notes.some((key) => current.has(`${path} ${key}`));
	const close = own.filter((it) => it.state === "open" && !stands(it)).map((it) => closing(it, scope, OUTDATED));
	const posted = own.filter((thread) => thread.state !== "resolved-by-bot" && stands(thread));
	const said = new Set(posted.flatMap(({ marker }) => marker.notes));
	const others = [scopeOf(checkName), ...TOPICS.filter((it) => it !== topic).map((it) => digestOf(checkName, it))].flatMap((other) => threadsIn(threads, other)).filter(({ state }) => state === "open");
	return {
		close,
		edit: [],
		create: remarks.filter(({ key, path }) => !said.has(key) && !review.unfetched.has(path) && review.lines.isFileInDiff(path)).slice(0, Math.max(0, maxComments - posted.length - others.length)).map((remark) => threadFor(remark, review, scope))
	};
}
function threadFor({ path, key, places, suggest, text }, review, scope) {
	const suggestion = suggest?.();
	const lines = suggestion?.lines ?? places.map((it) => review.lines.anchorOf(it)).find((it) => it?.path === path);
	const bodyAt = (at, words) => withMarker({
		kind: "thread",
		anchor: anchorOf(at, review),
		notes: [key],
		content: digestOf(words)
	}, scope, words);
	return {
		path,
		lines,
		body: bodyAt(lines, text(suggestion)),
		bodyOnFile: bodyAt(void 0, text())
	};
}
// src/action/advise.ts
const MOST_CLAIMS = 80;
async function advise(run, review, result) {
	const { assist, comment, checkName } = run.inputs;
	const links = linksInto(run.repositoryUrl, review.lines);
	const target = targetOf(run.client, run.trigger);
	const publish = async (advisory) => {
		const options = {
			checkName,
			maxComments: result.settings["max-comments"]
		};
		const plan = (threads) => planAdvisory(review, advisory, threads, options);
		if (comment) await publishThreads(target, {
			plan,
			reviewBody: ADVICE_REVIEW_BODY
		});
	};
	if (review.modelReading && result.comments.memory !== void 0) await publish(advisoryOnOpinions(review, links));
	const notices = (review.modelReading?.unread ?? []).slice(0, 1).map(({ place, reason }) => `${place.path}:${place.line}: ${describeUnread(reason)}`);
	if (!assist.provider) return {
		summary: "",
		notices: [...target.writer.failures, ...notices]
	};
	const claims = changedClaims(review);
	const ask = await modelAt(assist.provider, assist.timeoutSeconds);
	const check = await checkIntent(claims.slice(0, MOST_CLAIMS), ask, assist.models);
	await publish(advisoryOnIntent(review, check, links));
	const [error] = errorsOf(check);
	if (error !== void 0) notices.push(`Some claims were not checked against their intent. ${error}`);
	if (claims.length > MOST_CLAIMS) notices.push(`Only the first ${MOST_CLAIMS} of ${claims.length} changed claims were checked against their intent.`);
	return {
		summary: claims.length > 0 ? adviceSummary(check, links) : "",
		notices: [...target.writer.failures, ...notices]
	};
}
export { advise };
