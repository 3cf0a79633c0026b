import { Ar as namesIn, Bt as inContext, Dr as isOutput, Er as isInferred, Ft as refersTo, Hn as nameText, Ht as ownId, Kr as groupBy, Kt as statedOf, Pt as referenceTo, V as isAllDeclared, _t as describeEffects, a as describe, at as noteUnder, c as membersOf, cr as counted, jr as namesOf, jt as referencesUnder, lr as fold, pr as quoted, r as adviceFor, s as isDisagreement, u as breachWords, ur as listText, vt as describeRepair, yt as explainConflict } from "./items.js";
import { C as suggestionOf, Ct as diagramLabel, D as WITHOUT_POSITIONS, Dt as table, E as nameOf, Et as storyBlocks, M as waiverHint, S as aligned, St as details, T as isSame, U as optionsOf, Y as describeMend, Z as describeStop, at as ON_FILE, b as describeCause, bt as bullets, ct as markerOf, dt as withoutFirstLine, ft as digestOf, j as prose, m as describeToAuthor, o as newlyUnread, ot as asAnswer, st as firstLineOf, t as blocks, ut as withMarker, w as isNameless, wt as fence, yt as blocks$1 } from "./verdict.js";
import { s as failsOnQuestions } from "./decoding.js";
import { c as analysesIn } from "./merge.js";
// src/review/answers.ts
const DIFFERENT_THINGS = "these are about different things";
const BOTH_STAND = "Both rules stand as they are, and the file records why.";
function answersTo(disagreement, own) {
	const clash = disagreement.kind === "exception" ? disagreement.conflict : disagreement;
	const [other, ...more] = clash.members.filter((member) => !isSame(member, own));
	const reference = other && more.length === 0 ? referenceTo(other, own) : void 0;
	if (!other || reference === void 0) return [];
	const isPlain = clash.kind === "question" || !clash.members.every(isAllDeclared);
	const proved = clash.kind === "conflict" ? clash.repairs.find((it) => it.kind === "override" && isSame(it.member, own)) : void 0;
	const givesWay = `${isNameless(other) ? "The other rule" : reference} gives way wherever this rule applies.`;
	const override = clash.kind === "conflict" ? proved?.edit : noteUnder(own, `overrides: ${reference}`);
	const waiver = isPlain ? noteUnder(own, `waive: ${disagreement.kind} with ${reference}, ${DIFFERENT_THINGS}`) : void 0;
	const detail = [givesWay, ...proved ? describeEffects(proved) : []].join(" ");
	return [override && {
		title: "This rule wins.",
		detail,
		edit: override
	}, waiver && {
		title: "These are about different things.",
		detail: BOTH_STAND,
		edit: waiver
	}].filter((answer) => answer !== void 0);
}
function answerOf(mend) {
	return {
		title: "These words are new.",
		detail: describeMend(mend),
		edit: mend.edit
	};
}
// src/review/thread-notes.ts
const MOST_POINTERS = 3;
const MISTAKE_PREFIX = "m.";
function findingKeyOf(noteKey) {
	return noteKey.replace(/:.*/, "");
}
function isMistakeKey(key) {
	return key.startsWith(MISTAKE_PREFIX);
}
function conflictOf(disagreement) {
	return disagreement.kind === "conflict" ? disagreement : disagreement.conflict;
}
function mistakesOf({ results }) {
	const all = results.flatMap((result) => result.kind === "unreadable" ? result.mistakes : []);
	return [...new Map(all.map((it) => [JSON.stringify([
		it.path,
		it.line,
		it.column,
		it.message
	]), it])).values()];
}
function stopsOf({ results }) {
	return analysesIn(results).flatMap((analysis) => {
		const words = describeStop(analysis);
		return words === void 0 ? [] : {
			path: analysis.spec.path,
			words
		};
	});
}
function placeOf({ path, line }) {
	return {
		path,
		line,
		endLine: line
	};
}
function needsAnswer(tracked, { lines, policy }) {
	const { item, isNew } = tracked;
	if (isNew && isDisagreement(item)) return true;
	return blocks(tracked, policy) && (isNew || [item, ...membersOf(item)].some(({ place }) => lines.isChanged(place)));
}
function notesOf(review) {
	const { lines } = review;
	const findings = review.findings.filter((tracked) => needsAnswer(tracked, review));
	const warnings = review.warnings.filter((tracked) => needsAnswer(tracked, review));
	const clashNotes = ({ item, ...tracked }) => {
		if (item.kind === "question") return questionNotes(item, tracked.key, lines);
		return isDisagreement(item) ? disagreementNotes({
			...tracked,
			item
		}, lines) : [];
	};
	const conflicts = findings.flatMap(clashNotes);
	const others = findings.flatMap(({ item, key }) => {
		const spot = item.kind !== "conflict" && item.kind !== "guarantee" && spotOn(lines.anchorOf(item.place));
		return spot ? [{
			kind: "finding",
			key,
			finding: item,
			spot
		}] : [];
	});
	const unread = newlyUnread(review).flatMap(({ item: warning, key }) => {
		const spot = spotOn(lines.anchorOf(warning.place));
		return spot ? [{
			kind: "unread",
			key,
			warning,
			spot
		}] : [];
	});
	return [
		...conflicts.filter(({ kind }) => kind === "explanation"),
		...mistakesOf(review).flatMap((mistake) => mistakeNotes(mistake, lines)),
		...findings.flatMap((tracked) => guaranteeNotes(tracked, review)),
		...conflicts.filter(({ kind }) => kind === "pointer"),
		...others,
		...unread,
		...warnings.flatMap(clashNotes)
	];
}
function spotOn(lines) {
	return lines && {
		path: lines.path,
		lines
	};
}
function disagreementNotes(tracked, lines) {
	const { item: disagreement, key } = tracked;
	const shown = conflictOf(disagreement).members.filter(({ place }) => lines.anchorOf(place));
	const changed = shown.filter(({ place }) => lines.isChanged(place));
	const explainedAt = changed.at(-1) ?? shown.at(-1);
	if (!explainedAt) {
		const spot = causeOf(tracked, lines);
		return spot ? [{
			kind: "explanation",
			key,
			disagreement,
			spot
		}] : [];
	}
	const pointers = [...new Set([...changed, ...shown])].filter((member) => member !== explainedAt).slice(0, MOST_POINTERS).map((member) => {
		const spot = spotOf(member, disagreement, lines);
		return {
			kind: "pointer",
			key: `${key}:${digestOf(nameOf(member))}`,
			disagreement,
			explainedAt,
			spot
		};
	});
	const spot = withAnswers(spotOf(explainedAt, disagreement, lines), answersTo(disagreement, explainedAt), lines);
	const earned = pointers.filter((it) => disagreement.kind === "conflict" || it.spot.suggestion);
	return [{
		kind: "explanation",
		key,
		disagreement,
		spot
	}, ...earned];
}
function questionNotes(question, key, lines) {
	const [, member] = question.members;
	const { path } = member.place;
	const spot = withAnswers({
		path,
		member,
		lines: lines.anchorOf(member.place)
	}, answersTo(question, member), lines);
	return lines.isFileInDiff(path) ? [{
		kind: "question",
		key,
		question,
		spot
	}] : [];
}
function withAnswers(spot, all, lines) {
	const own = spot.suggestion ? [spot.suggestion] : [];
	const offered = all.flatMap((answer) => {
		const suggestion = suggestionOf(spot.path, answer.edit, lines);
		return suggestion ? {
			...answer,
			...suggestion
		} : [];
	});
	const widened = spot.lines && offered.length > 0 ? aligned([...offered, ...own], lines) : void 0;
	if (!widened) return spot;
	const answers = offered.map((answer, at) => ({
		...answer,
		...widened[at]
	}));
	return {
		...spot,
		answers,
		suggestion: spot.suggestion && {
			...spot.suggestion,
			...widened.at(-1)
		}
	};
}
function spotOf(member, disagreement, lines) {
	const { path } = member.place;
	const repair = repairFor(member, disagreement);
	const fits = repair?.kind !== "strengthen" || [...namesIn(repair.added)].every((of) => lines.headDeclares(of));
	const suggestion = repair && fits ? suggestionOf(path, repair.edit, lines) : void 0;
	return {
		path,
		member,
		lines: lines.anchorOf(member.place),
		suggestion: suggestion && {
			...suggestion,
			repair
		}
	};
}
function repairFor(member, disagreement) {
	const own = optionsOf(conflictOf(disagreement)).filter((repair) => repair.kind !== "assume" && repair.kind !== "override" && isSame(repair.member, member));
	if (disagreement.kind === "conflict") return own[0];
	return isSame(member, disagreement.rule) ? own.find(({ kind }) => kind !== "drop") : void 0;
}
function causeOf({ item, spec }, lines) {
	const { members } = conflictOf(item);
	const names = namesOf(members);
	const cause = [
		...names,
		...names.flatMap(({ type }) => type.kind === "enum" ? [type.enumeration] : []),
		...spec.assumptions.filter((assumption) => namesOf([assumption]).some((name) => names.includes(name)))
	].find(({ place }) => lines.isChanged(place));
	if (cause) return {
		path: cause.place.path,
		lines: lines.anchorOf(cause.place)
	};
	return spotInDiff([...members.map(({ place }) => place.path), ...spec.files.keys()], lines);
}
function guaranteeNotes({ item: finding, key, spec }, review) {
	if (finding.kind !== "guarantee") return [];
	const { guarantees, lines, results } = review;
	const { causes } = guarantees.find(({ now }) => now === finding) ?? {};
	const own = spotOn(lines.anchorOf(finding.place));
	if (!causes) return own ? [{
		kind: "finding",
		key,
		finding,
		spot: own
	}] : [];
	const override = analysesIn(results).flatMap((it) => it.spec.requirements.flatMap(referencesUnder)).find(({ note: { place }, reference }) => lines.isChanged(place) && spec.requirements.some((rule) => refersTo(reference, place.path, rule)));
	const noted = override && spotOn(lines.anchorOf(override.note.place));
	for (const cause of noted ? [] : causes) {
		const spot = spotOn(cause.now ? lines.anchorOf(cause.now.place) : lines.anchorOfRemoved(cause.path, cause.was.place));
		if (spot) return [{
			kind: "broken",
			key,
			finding,
			cause,
			spot
		}];
	}
	const spot = noted ?? own ?? spotInDiff([...spec.files.keys()], lines);
	return spot ? [{
		kind: "broken",
		key,
		finding,
		cause: causes[0],
		spot
	}] : [];
}
function spotInDiff(paths, lines) {
	const path = paths.find((it) => lines.isFileInDiff(it));
	return path === void 0 ? void 0 : { path };
}
function mistakeNotes(mistake, lines) {
	const { path, line, column, mends: [mend, ...others] = [], fix = mend?.edit } = mistake;
	const anchor = lines.anchorOf(placeOf(mistake));
	if (!anchor) return [];
	return [{
		kind: "mistake",
		key: MISTAKE_PREFIX + digestOf(path, fold(lines.judgedLine(path, line)), String(column)),
		mistake,
		spot: withAnswers({
			path,
			lines: anchor,
			suggestion: fix && suggestionOf(path, mend?.edit ?? fix, lines)
		}, others.map(answerOf), lines)
	}];
}
// src/review/render/chain-diagram.ts
const MOST_OUTPUTS = 12;
function chainDiagram(members, shown) {
	const mentioned = shown.map(statedOf).flatMap(({ condition, response }) => [condition, response].flatMap(outputsIn));
	const outputs = [...new Set(mentioned)].slice(0, MOST_OUTPUTS);
	const boxOf = (member) => shown.includes(member) ? `r${shown.indexOf(member)}` : "more";
	const ovalsOf = (expression) => outputsIn(expression).flatMap((output) => outputs.includes(output) ? [`o${outputs.indexOf(output)}`] : []);
	const hidden = members.length - shown.length;
	const statements = new Set([
		...shown.map((member) => `${boxOf(member)}["${diagramLabel(member.id)}"]`),
		...hidden > 0 ? [`more["${hidden} more"]`] : [],
		...outputs.map((output, index) => `o${index}(["${diagramLabel(nameText(output))}"])`),
		...members.flatMap((member) => [...ovalsOf(statedOf(member).condition).map((oval) => `${oval} --> ${boxOf(member)}`), ...ovalsOf(statedOf(member).response).map((oval) => `${boxOf(member)} --> ${oval}`)])
	]);
	return fence(["flowchart LR", ...statements].join("\n  "), "mermaid");
}
function outputsIn(expression) {
	return [...namesIn(expression)].filter(isOutput);
}
// src/review/render/clash.ts
const MOST_ROWS = 8;
const MOST_FOLDED_NARROWINGS = 8;
function headlineOf(disagreement) {
	const { headline, when } = explainConflict(conflictOf(disagreement));
	if (disagreement.kind === "conflict") {
		const { members, differs, everySituation } = disagreement;
		const lead = members.length === 2 && members.some(isNameless) ? "These two rules cannot both hold" : prose(headline);
		const [one, other] = differs?.map((words) => prose(quoted(words))) ?? [];
		const difference = one && other ? ` One says ${one} and the other ${other}.` : "";
		return (everySituation && isPlain(disagreement) ? `**${lead}.**` : `**${lead}** ${prose(when)}.`) + difference;
	}
	if (disagreement.reason === "avoided") return `**Do these rules hold only if something never happens?** ${prose(describe(disagreement))}`;
	return `**${`Is ${prose(disagreement.exception.id)} meant as an exception to ${prose(disagreement.rule.id)}?`}** As written, they ask for opposite things ${prose(when)}.`;
}
function explanationOf(disagreement, viewpoint) {
	const conflict = conflictOf(disagreement);
	const { members, situation } = conflict;
	const isWorked = !isPlain(conflict);
	const { demands, example, story } = explainConflict(conflict);
	const shown = abridge(members, viewpoint.member);
	const header = isWorked ? [
		"",
		"says",
		"so here"
	] : ["", "says"];
	const rows = members.flatMap((member, index) => {
		const isFirstLeftOut = shown.includes(members[index - 1] ?? member);
		if (!shown.includes(member)) return isFirstLeftOut ? [header.map((_, column) => column === 0 ? "…" : "")] : [];
		const cells = [`${prose(member.id)}, ${whereIs(member, viewpoint)}`, prose(inContext(member))];
		return [isWorked ? [...cells, prose(demands[index] ?? "")] : cells];
	});
	const hasExample = example !== "" && (isWorked || situation.some(({ of }) => of.type.kind === "int"));
	return blocks$1(table(header, rows), shown.length < members.length && `The table shows ${shown.length} of the ${members.length} requirements.`, hasExample && `For example: ${prose(example)}.`, story && storyBlocks(story, prose), members.length > 2 && chainDiagram(members, shown), disagreement.kind === "conflict" && optionsText(disagreement, shown, viewpoint), disagreement.kind === "conflict" ? misreadingText(disagreement, viewpoint) : exceptionAdvice(disagreement, viewpoint));
}
function isPlain({ members }) {
	return namesOf(members).some(isInferred);
}
function misreadingText(conflict, { member }) {
	const other = conflict.members.find((it) => it !== member);
	if (!member || !other || !isPlain(conflict)) return void 0;
	return `<sub>If the rules are misread and both are right, ${waivingText("conflict", [other, member])}</sub>`;
}
function abridge(members, own) {
	if (members.length <= MOST_ROWS) return members;
	const atEachEnd = MOST_ROWS / 2 - 1;
	return members.filter((member, index) => member === own || index < atEachEnd || index >= members.length - atEachEnd);
}
function optionsText(conflict, shown, { suggested }) {
	const options = optionsOf(conflict);
	const question = `**${explainConflict(conflict).question}**`;
	if (options.length === 0) return question;
	const option = (repair) => repairText(conflict, repair, repair === suggested);
	const suggestible = new Set(shown.map((member) => repairFor(member, conflict)));
	const isInView = (repair) => repair.kind === "assume" || repair.kind === "override" || suggestible.has(repair);
	const gentle = options.filter(({ kind }) => kind !== "drop");
	const others = gentle.filter((repair) => !isInView(repair));
	const folded = blocks$1(bullets(others.slice(0, MOST_FOLDED_NARROWINGS).map(option)), others.length > MOST_FOLDED_NARROWINGS && `\`ears-review lint\` lists all ${gentle.length}.`);
	return blocks$1(`${question} Each option below was checked and clears this clash. Apply only one.`, bullets([...gentle.filter(isInView).map(option), ...removalsOf(conflict, suggested)]), others.length > 0 && details("Other ways to reword", folded));
}
function removalsOf(conflict, suggested) {
	const drops = conflict.repairs.filter((repair) => repair.kind === "drop");
	if (drops.length < 2 || drops.some(({ partly }) => partly)) return drops.map((drop) => repairText(conflict, drop, drop === suggested));
	const isLong = drops.length > MOST_ROWS;
	const ids = drops.map(({ member }) => member.id);
	const lead = `Remove ${prose(isLong ? `any one of the ${ids.length}` : listText(ids, "or"))}${suggested?.kind === "drop" ? ` (the suggestion below removes ${prose(suggested.member.id)})` : ""}.`;
	const effectsOf = (drop) => describeEffects(drop).join(" ");
	const [common = "", ...different] = new Set(drops.map(effectsOf));
	if (different.length === 0) return [`${lead} ${prose(common)}`.trim()];
	const each = drops.filter((drop) => (!isLong || drop === suggested) && effectsOf(drop) !== "").map((drop) => prose(`Remove ${drop.member.id}. ${effectsOf(drop)}`));
	return [`${lead}\n${bullets(each)}`.trim()];
}
function repairText(conflict, repair, isSuggested) {
	const what = prose(describeRepair(conflict, repair));
	const effects = describeEffects(repair).map(prose);
	return [isSuggested ? `${what.replace(/\.$/, "")} (the suggestion below).` : what, ...effects].join(" ");
}
function exceptionAdvice(disagreement, viewpoint) {
	const dismissal = dismissalOf([disagreement.rule, disagreement.exception], viewpoint);
	if (disagreement.reason === "avoided") return blocks$1("If it may happen, say which rule wins. If it may not, add the rule that says so.", dismissal);
	const repair = repairFor(disagreement.rule, disagreement);
	const rule = prose(disagreement.rule.id);
	const narrowed = repair?.kind === "strengthen" ? `: "${prose(repair.sentence)}"` : ".";
	const advice = viewpoint.suggested && `the suggestion below narrows ${rule} to say so.`;
	return blocks$1(`If it is an exception, ${advice ?? `narrow ${rule} to say so${narrowed}`}`, dismissal);
}
function questionDetails({ members }, viewpoint) {
	const rows = members.toReversed().map((rule) => {
		const where = whereIs(rule, viewpoint);
		return [isNameless(rule) ? where : `${prose(ownId(rule))}, ${where}`, prose(inContext(rule))];
	});
	return blocks$1(table(["", "says"], rows), dismissalOf(members, viewpoint));
}
function whereIs(rule, { links, path, member }) {
	return rule === member ? "this line" : links.to(rule.place, path);
}
function furtherQuestions(questions, { links, path, questionsBlock }) {
	const points = questions.map(({ members }) => {
		const waiver = questionsBlock ? ` ${waiverOf("question", members)}` : "";
		return `${links.to(members[0].place, path)}: ${prose(inContext(members[0]))}${waiver}`;
	});
	return details(`This line may also disagree with ${counted(questions.length, "other rule")}`, bullets(points));
}
function dismissalOf(members, { questionsBlock, member }) {
	if (questionsBlock) return `Questions block the merge here. If both rules are right, ${waivingText("question", members)}`;
	return `This is only a question, and does not block the merge.${member ? " If both are right, resolve this thread." : ""}`;
}
function waivingText(kind, members) {
	const [, own] = members;
	return `indent this under ${isNameless(own) ? "the rule" : prose(own.id)}: ${waiverOf(kind, members)}`;
}
function waiverOf(kind, [other, own]) {
	const heading = isNameless(other) ? other.inference?.headings.at(-1)?.replace(/,.*/, "") : void 0;
	return waiverHint(kind, own.place, other.place, heading ?? ownId(other));
}
// src/review/render/thread.ts
const LONGEST_COMMENT = 6e4;
const MOST_FOLDS = 3;
const RULE = "\n\n---\n\n";
function threadText([first, ...others], setting) {
	const { isOnLines, leftOut } = setting;
	const suggestion = isOnLines ? first.spot.suggestion : void 0;
	const main = wordingOf(first, setting, suggestion !== void 0);
	const questions = others.flatMap((note) => note.kind === "question" ? note.question : []);
	const more = others.filter(({ kind }) => kind !== "question").map((note) => wordingOf(note, setting, false)).filter(({ lead }, index, all) => lead !== main.lead && all.findIndex((other) => other.lead === lead) === index);
	const unsaid = leftOut + others.length - more.length - questions.length;
	const ending = unsaid > 0 ? [`This line is in ${counted(unsaid, "more finding")}: see the summary.`] : [];
	const full = [
		blocks$1(main.lead, main.rest, suggestion && fence(suggestion.text, "suggestion")),
		...more.map(({ lead, rest }, at) => blocks$1(lead, at < MOST_FOLDS && rest && details("Example and options", rest))),
		...questions.length > 0 ? [furtherQuestions(questions, {
			...setting,
			path: first.spot.path
		})] : [],
		...ending
	].join(RULE);
	if (full.length <= LONGEST_COMMENT) return full;
	return `${main.lead}${RULE}There is too much to say here. \`ears-review lint\` lists every finding on this line.`;
}
function wordingOf(note, setting, isSuggested) {
	const { links, isOnLines } = setting;
	const { path, member, suggestion } = note.spot;
	const suggested = isSuggested ? suggestion?.repair : void 0;
	const viewpoint = {
		...setting,
		path,
		member: isOnLines ? member : void 0,
		suggested
	};
	switch (note.kind) {
		case "explanation": return {
			lead: headlineOf(note.disagreement),
			rest: explanationOf(note.disagreement, viewpoint)
		};
		case "question": return {
			lead: `**Do these two rules disagree?** ${prose(describeToAuthor(note.question))}`,
			rest: questionDetails(note.question, viewpoint)
		};
		case "pointer": {
			const { disagreement, explainedAt } = note;
			const lead = `${headlineOf(disagreement)} See ${prose(explainedAt.id)}, ${links.to(explainedAt.place, path)}.`;
			if (disagreement.kind === "exception") return {
				lead,
				rest: exceptionAdvice(disagreement, viewpoint)
			};
			if (!suggested) return { lead };
			return {
				lead,
				rest: `${repairText(disagreement, suggested, true)} Apply only one of the suggestions.`
			};
		}
		case "finding": {
			const { finding } = note;
			const [where, advice] = [isOnLines ? "" : `${links.to(finding.place, path)}: `, prose(adviceFor(finding))];
			if (finding.kind !== "guarantee" || !finding.story) return { lead: `${where}${prose(describe(finding))} ${advice}` };
			const rest = blocks$1(storyBlocks(breachWords(finding), prose), advice);
			return {
				lead: `${where}${prose(finding.guarantee.id)} is not guaranteed.`,
				rest
			};
		}
		case "broken": {
			const { finding, cause } = note;
			const { id, place, sentence } = finding.guarantee;
			const lead = `**This change breaks the guarantee ${prose(id)}** (${links.to(place, path)}): ${prose(sentence)}`;
			const story = storyBlocks(breachWords(finding, "The requirements now allow this"), prose);
			return {
				lead,
				rest: blocks$1(cause && prose(describeCause(cause)), story, prose(adviceFor(finding)))
			};
		}
		case "unread": return {
			lead: `**This line was not checked.** ${prose(describe(note.warning))}`,
			rest: "If it is a rule, give it an id and write it as \"When CONDITION, the SYSTEM shall RESPONSE.\" If it is not, resolve this thread."
		};
		case "mistake": {
			const { line, message, mends: [mend] = [] } = note.mistake;
			const undeclared = `**This rule has words that are not declared:** ${prose(message)}`;
			if (mend && isSuggested) return {
				lead: undeclared,
				rest: prose(describeMend(mend))
			};
			return { lead: `**The file was not checked, because ${isOnLines ? "this line" : links.to({
				path,
				line,
				endLine: line
			}, path)} could not be read:** ${prose(message)}` };
		}
	}
}
function answerText({ title, detail, text }) {
	return blocks$1(`**${title}** ${prose(detail)}`, fence(text, "suggestion"));
}
// src/review/threads.ts
const FIXED = "**This is fixed.**";
const OUTDATED = "**This comment is out of date.** The finding still stands: see the newer comment or the summary.";
function planThreads(review, threads, options) {
	const { scope, maxComments } = options;
	const marked = threadsIn(threads, scope);
	const open = marked.filter(({ state }) => state === "open");
	const dismissed = new Set(marked.flatMap(({ state, marker }) => state === "resolved-by-person" ? marker.notes : []));
	const isDismissed = ({ key }) => dismissed.has(key) || dismissed.has(findingKeyOf(key));
	const notes = notesOf(review).filter(({ spot }) => !review.unfetched.has(spot.path));
	const wanted = pairUp(notes, open, review);
	const reported = [
		...review.findings,
		...review.warnings,
		...notes
	];
	const standing = new Set([...reported.map(({ key }) => key), ...review.excused]);
	const paired = new Set(wanted.map(({ existing }) => existing));
	const undecided = open.filter((thread) => !paired.has(thread) && mayStillStand(thread, standing, review));
	const isPosted = ({ existing, notes }) => existing !== void 0 || notes.every(isDismissed);
	const chosen = wanted.toSorted((a, b) => urgencyOf(a) - urgencyOf(b) || Number(isPosted(b)) - Number(isPosted(a))).slice(0, Math.max(0, maxComments - undecided.length));
	const edit = [];
	const create = [];
	const answer = [];
	for (const { notes: all, leftOut, existing } of chosen) {
		const [first, ...rest] = all.filter((note) => existing !== void 0 || !isDismissed(note));
		if (!first) continue;
		const draft = draftOf([first, ...rest], leftOut, review, options);
		const body = existing?.marker.anchor === "file" ? draft.bodyOnFile : draft.body;
		if (!existing) create.push(draft);
		else if (firstLineOf(body) !== firstLineOf(existing.body)) edit.push({
			thread: existing,
			body
		});
		const bodies = existing?.marker.anchor === "file" ? [] : draft.answers ?? [];
		const posted = existing?.answers?.map((it) => it.body) ?? [];
		if (existing && posted.map(firstLineOf).join() !== bodies.map(firstLineOf).join()) answer.push({
			thread: existing,
			bodies
		});
	}
	const kept = new Set([...chosen.map(({ existing }) => existing), ...undecided]);
	const stands = ({ marker }) => marker.notes.some((key) => standing.has(findingKeyOf(key)));
	return {
		close: open.filter((it) => !kept.has(it)).map((it) => closing(it, scope, stands(it) ? OUTDATED : FIXED)),
		edit,
		create,
		answer
	};
}
function closing(thread, scope, notice) {
	const earlier = withoutFirstLine(thread.body).replace(/^(`{3,})suggestion/m, "$1text");
	return {
		thread,
		body: withMarker({ kind: "closed" }, scope, blocks$1(notice, details("The earlier comment", earlier)))
	};
}
function threadsIn(threads, scope) {
	return threads.flatMap((thread) => {
		const marker = markerOf(thread.body, scope);
		return marker?.kind === "thread" ? {
			...thread,
			marker
		} : [];
	});
}
function pairUp(all, open, review) {
	const free = new Set(open);
	return [...groupBy(all, ({ spot }) => `${spot.lines?.line ?? "file"} ${spot.path}`).values()].flatMap(([first, ...others]) => {
		if (!first) return [];
		const notes = [first, ...others.slice(0, 11)];
		const lines = linesOf(notes);
		const anchor = anchorOf(lines, review);
		const inFile = [...free].filter(({ path }) => path === first.spot.path);
		const onSameText = inFile.filter(({ marker }) => marker.anchor === anchor);
		const existing = onSameText.find(({ line }) => line === lines?.endLine) ?? onSameText[0] ?? inFile.find(({ marker }) => marker.anchor === "file" && marker.notes.includes(first.key));
		if (existing) free.delete(existing);
		return {
			notes,
			leftOut: others.length + 1 - notes.length,
			existing
		};
	});
}
function mayStillStand({ path, marker }, standing, review) {
	if (review.unfetched.has(path)) return true;
	const keys = marker.notes.map(findingKeyOf);
	if (review.unseen.length > 0) return !keys.every((key) => standing.has(key));
	return review.unsure.has(path) && !keys.every(isMistakeKey) && !keys.some((key) => standing.has(key));
}
function urgencyOf({ notes: [first] }) {
	if (first.kind === "mistake" || first.kind === "broken") return 1;
	if (first.kind === "finding" || first.kind === "unread") return 3;
	if (first.kind === "question" || first.disagreement.kind === "exception") return 4;
	return first.kind === "explanation" ? 0 : 2;
}
function linesOf([{ spot }]) {
	return (spot.suggestion ?? spot.answers?.[0])?.lines ?? spot.lines;
}
function anchorOf(lines, review) {
	return lines ? digestOf(review.lines.headTextOf(lines)) : ON_FILE;
}
function draftOf(notes, leftOut, review, { scope, links }) {
	const { path, answers = [] } = notes[0].spot;
	const bodyAt = (lines) => {
		const setting = {
			links,
			leftOut,
			isOnLines: !!lines,
			questionsBlock: failsOnQuestions(review.policy)
		};
		const content = digestOf(threadText(notes, {
			...setting,
			links: WITHOUT_POSITIONS
		}));
		const [anchor, keys] = [anchorOf(lines, review), notes.map(({ key }) => key)];
		return withMarker({
			kind: "thread",
			anchor,
			notes: keys,
			content
		}, scope, threadText(notes, setting));
	};
	const [lines, replies] = [linesOf(notes), answers.map(answerText).map(asAnswer)];
	return {
		path,
		lines,
		body: bodyAt(lines),
		bodyOnFile: bodyAt(void 0),
		answers: replies
	};
}
export { explanationOf as a, stopsOf as c, threadsIn as i, closing as n, mistakesOf as o, planThreads as r, placeOf as s, anchorOf as t };
