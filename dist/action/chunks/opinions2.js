import { Ft as refusing, lt as scopeOf, tt as readMemory } from "./verdict.js";
import { dr as messageOf } from "./items.js";
import { s as array } from "./protocol.js";
import { i as modelAt, n as withModelReading, r as KEPT_ANSWER } from "./opinions.js";
import { deflateRawSync, inflateRawSync } from "node:zlib";
// src/review/model-memory.ts
const VERSION = "1:";
const LONGEST_JSON = 2 ** 22;
function memoryOf(answers) {
	const packed = VERSION + deflateRawSync(JSON.stringify(answers)).toString("base64url").replaceAll("-", ".");
	return packed.length <= 3e4 ? packed : memoryOf(answers.slice(1));
}
function answersIn(memory) {
	if (!memory?.startsWith(VERSION)) return [];
	try {
		const packed = Buffer.from(memory.slice(2).replaceAll(".", "-"), "base64url");
		return array(KEPT_ANSWER).parse(JSON.parse(inflateRawSync(packed, { maxOutputLength: LONGEST_JSON }).toString()));
	} catch {
		return [];
	}
}
// src/action/opinions.ts
const NO_KEY = "this run has no \"anthropic-api-key\" and no \"model-url\".";
const FROM_A_FORK = "A pull request from a fork gets no key, so a maintainer has to push its branch to this repository.";
async function readWithMemory({ client, trigger, inputs }, review) {
	const { assist, comment, checkName } = inputs;
	const reader = {
		budget: assist.budget,
		model: assist.models.reader
	};
	let earlier;
	try {
		earlier = comment ? answersIn(await readMemory(client, trigger.number, scopeOf(checkName))) : [];
	} catch (error) {
		const ask = refusing(`its earlier answers could not be fetched. ${messageOf(error)}`);
		return {
			review: await withModelReading(review, {
				...reader,
				ask
			}),
			memory: void 0
		};
	}
	const answered = await withModelReading(review, {
		...reader,
		ask: await modelFor(assist, trigger)
	}, earlier);
	return {
		review: answered,
		memory: memoryOf(answered.modelReading?.answers ?? [])
	};
}
async function modelFor({ provider, timeoutSeconds }, { hasSecrets }) {
	const ask = provider ? await modelAt(provider, timeoutSeconds) : refusing(NO_KEY);
	if (hasSecrets || provider?.apiKey) return ask;
	return async (request) => {
		const reply = await ask(request);
		return reply.kind === "outage" ? {
			...reply,
			reason: `${reply.reason} ${FROM_A_FORK}`
		} : reply;
	};
}
export { readWithMemory };
