import { $n as normalPath, C as BadWaivers, Er as isInferred, Gn as Clocks, Gr as append, Gt as mapOccurrences, Ir as withNames, Jr as reachable, Jt as withMoments, Kn as clockIn, Kt as statedOf, L as prefixesOf, Lr as scaleOf, Mr as namesUsedBy, Mt as withOverrides, Nr as rangeOf, Ot as asWritten, Pr as statementsIn, R as mistakeOf, Rr as commonType, Tr as isExact, V as isAllDeclared, Wt as delaysOf, Xn as isClock, Xt as triggersOf, Yn as draftClock, Yt as momentOf, _r as ALWAYS, ct as NoSituation, kr as mapSides, qn as clockKeyOf, qt as triggerOf, wr as isDriver, xr as eventsApart, zr as denseType } from "./items.js";
// src/markdown/place.ts
function mistakeAbout(path, message) {
	return {
		path,
		line: 1,
		column: 1,
		message
	};
}
// src/lint/result.ts
function exitCodeOf(result) {
	if (result.kind === "unreadable") return 2;
	const { findings, stopped } = result.analysis;
	if (stopped) return findings.some(({ kind }) => kind === "conflict") ? 1 : 2;
	return findings.length > 0 ? 1 : 0;
}
function isExactSpec({ declarations, requirements }) {
	return declarations.length > 0 && !declarations.some(isInferred) && !requirements.some((it) => it.inference?.proviso);
}
function declaredNamesOf({ declarations }) {
	return declarations.filter((of) => !isInferred(of) && !of.partOf);
}
function analysesIn(results) {
	return results.flatMap((result) => result.kind === "analysed" ? result.analysis : []);
}
function specsOf(analyses) {
	return analyses.map(({ spec }) => spec);
}
function ownRulesOf({ requirements, path }) {
	return requirements.filter(({ place }) => place.path === path);
}
function unreadIn({ remarks }) {
	return remarks.filter((remark) => remark.kind === "unread");
}
function plainRulesIn(spec) {
	return ownRulesOf(spec).filter((rule) => !isAllDeclared(rule));
}
var BadInput = class BadInput extends Error {
	mistakes;
	constructor(mistakes) {
		const [first] = mistakes;
		super(first && `${first.path}:${first.line}: ${first.message}`);
		this.mistakes = mistakes;
	}
	static about(path, message) {
		return new BadInput([mistakeAbout(path, message)]);
	}
};
function mistakesIn(error) {
	if (error instanceof NoSituation) return [error.mistake];
	return error instanceof BadInput || error instanceof BadWaivers ? error.mistakes : void 0;
}
// src/binding/declared/clocks.ts
function clocksFor(statements, known = []) {
	const mentioned = [...known, ...statements.flatMap(namesUsedBy).filter(isClock)];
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
		if (!other) return;
		append(links, one, other);
		append(links, other, one);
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
		const moment = momentOf(delay ? statement.condition : triggerOf(statement), clocks, occurrence);
		for (const trigger of triggersOf(moment)) {
			if (delay && trigger.kind === "held") link(delay, trigger.clock);
			const measure = "since" in trigger && trigger.since ? clockIn(trigger.since) : void 0;
			if (delay) link(delay, measure && clocks.add(measure));
			if (trigger.kind !== "output") continue;
			if (delay) link(delay, need(trigger.of, "delay", delay));
			else {
				append(later, trigger.of, of);
				append(earlier, of, trigger.of);
			}
		}
	}
	const isTimed = (of) => clocks.find(of, "delay") !== void 0;
	const leadsToTimed = reachable([...earlier.keys()].filter(isTimed), (of) => earlier.get(of));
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
		const meant = isExact(statement) ? withMoments(statement, role, clocks, refuse) : statement;
		return mistakes.has(statement) ? {
			...statement,
			response: ALWAYS
		} : meant;
	};
	const [requirements, guarantees] = [spec.requirements.map(meantAs("rule")), spec.guarantees.map(meantAs("claim"))];
	const held = claims.map(meantAs("claim"));
	return {
		spec: {
			...spec,
			requirements,
			guarantees
		},
		claims: held,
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
	const stated = [...statementsIn(spec), ...claims].map((it) => ({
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
	const sides = mapSides({
		condition,
		response
	}, (side) => withNames(side, rename));
	return {
		...statement,
		...clauses && { clauses },
		...sides,
		stated: void 0
	};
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
	const scale = isClock(of) ? unit : type.kind === "int" && (unit?.dimension ?? "");
	const values = type.kind === "enum" ? type.enumeration.variants : scale;
	if (wording !== void 0) return JSON.stringify([
		isDriver(of),
		wording,
		values
	]);
	if (!isDriver(of)) return JSON.stringify([
		name,
		normalPath(place.path),
		isClock(of) && values
	]);
	return JSON.stringify([
		name,
		of.phrase?.toLowerCase(),
		type.kind === "int" && !isClock(of) ? type : values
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
	const assumptions = eachOnce(specs.flatMap((spec) => spec.assumptions));
	const requirements = eachOnce(specs.flatMap((spec) => spec.requirements));
	return retimed({
		path: specs[0]?.path ?? "",
		files,
		inferred: false,
		enumerations: [...new Map(enumerations.map((it) => [`${normalPath(it.place.path)} ${it.name}`, it])).values()],
		declarations: [...declarations.values()],
		assumptions: assumptions.map(moved).map(overAllEvents),
		requirements: requirements.map(asWritten).map(moved),
		guarantees: eachOnce(specs.flatMap((spec) => spec.guarantees)).map(moved),
		remarks: specs.flatMap(({ remarks, path }) => remarks.filter(({ place }) => place.path === path))
	});
}
function eachOnce(statements) {
	return [...new Map(statements.map((statement) => [whereaboutsOf(statement), statement])).values()];
}
export { mistakeAbout as _, clocksFor as a, analysesIn as c, isExactSpec as d, mistakesIn as f, unreadIn as g, specsOf as h, whereaboutsOf as i, declaredNamesOf as l, plainRulesIn as m, identityOf as n, withChains as o, ownRulesOf as p, merged as r, BadInput as s, eachOnce as t, exitCodeOf as u };
