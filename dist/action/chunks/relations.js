import { Bt as inContext, Yr as remembered, c as membersOf, k as waiversUnder, lr as fold, s as isDisagreement, w as isAimedAt, x as projectsOf } from "./items.js";
import { t as indexOfRules } from "./related.js";
import { i as whereaboutsOf, p as ownRulesOf } from "./merge.js";
// src/lint/relations.ts
const MOST_RELATED = 3;
const LEAST_LIKENESS = .4;
function relationsOf(rules, specs, reported) {
	const projects = new Map(specs.map((spec) => [spec.path, [spec]]));
	for (const project of projectsOf(specs)) for (const { path } of project) projects.set(path, project);
	const indexes = new Map();
	const told = new Set(reported.filter(isDisagreement).map((item) => pairOf(membersOf(item))));
	return rules.flatMap((rule) => {
		const project = projects.get(rule.place.path) ?? [];
		const related = remembered(indexes, project, () => indexOfRules(project.flatMap(ownRulesOf)))(rule, MOST_RELATED).filter(({ likeness }) => likeness >= LEAST_LIKENESS).map((match) => match.rule).filter((other) => fold(inContext(other)) !== fold(inContext(rule))).filter((other) => !told.has(pairOf([rule, other])) && !waives(rule, other) && !waives(other, rule));
		for (const other of related) told.add(pairOf([rule, other]));
		return related.length > 0 ? {
			rule,
			related
		} : [];
	});
}
function pairOf(members) {
	return members.map(whereaboutsOf).sort().join("\n");
}
function waives(rule, other) {
	return waiversUnder(rule).some((waiver) => isAimedAt(waiver, other));
}
export { relationsOf };
