import { c as globsIn, i as DEFAULT_PATHS, l as parseFailOn, r as BadSetting, u as parsePaths } from "./decoding.js";
// src/review/settings.ts
const PARSERS = {
	paths: globsIn,
	"fail-on": parseFailOn,
	"only-new": parseBoolean,
	"max-comments": parseCount,
	"time-limit": parseSeconds
};
const DEFAULT_SETTINGS = {
	paths: [DEFAULT_PATHS],
	"fail-on": parseFailOn("all"),
	"only-new": false,
	"max-comments": 20,
	"time-limit": 60
};
const SETTING_NAMES = Object.keys(PARSERS);
function parseSettings(textOf, refusal) {
	const entries = SETTING_NAMES.flatMap((name) => {
		const text = textOf(name);
		try {
			return text === void 0 ? [] : [[name, PARSERS[name](text)]];
		} catch (error) {
			throw error instanceof BadSetting ? refusal(name, error.message) : error;
		}
	});
	return Object.fromEntries(entries);
}
function policyOf(settings) {
	return {
		isSpec: parsePaths(settings.paths.join("\n")),
		failOn: settings["fail-on"],
		onlyNew: settings["only-new"]
	};
}
function parseBoolean(setting) {
	if (/^(true|false)$/i.test(setting)) return setting.toLowerCase() === "true";
	throw new BadSetting(`must be true or false, but is "${setting}"`);
}
function parseCount(setting) {
	if (/^\d+$/.test(setting)) return Number(setting);
	throw new BadSetting(`must be a whole number, 0 or more, but is "${setting}"`);
}
function parseBudget(setting) {
	if (/^0*[1-9]\d*$/.test(setting)) return Number(setting);
	throw new BadSetting(`must be a whole number of tokens above 0, but is "${setting}"`);
}
function parseSeconds(setting) {
	if (/^\d*\.?\d+$/.test(setting) && Number(setting) > 0) return Number(setting);
	throw new BadSetting(`must be a number of seconds above 0, but is "${setting}"`);
}
export { parseSeconds as a, parseBudget as i, SETTING_NAMES as n, parseSettings as o, parseBoolean as r, policyOf as s, DEFAULT_SETTINGS as t };
