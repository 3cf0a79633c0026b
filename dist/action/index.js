import { n as __exportAll } from "./chunks/rolldown-runtime.js";
import { setFlagsFromString } from "node:v8";
import { $ as publishComments, A as linksInto, B as withOpinions, F as describeUnread, G as entryKindOf, I as headlineOf, J as describeForbidden, K as fileChangesOf, L as modelReadingJson, Mt as SMALL_MODEL, N as describeModelReading, O as clip, Ot as text, P as describeOpinion, Q as paragraph, R as opinionEntry, St as details, Tt as link, W as blobIdOf, X as describeReading, Z as describeStop, _t as unlessMissing, a as landingVerdictOf, bt as bullets, c as reportedIn, d as readsPlainEnglish, f as reviewChange, g as writtenIn, gt as unless, h as lifeCyclesText, ht as faultOf, i as failure, it as MEMORY_BYTES, j as prose, k as fileName, kt as DEFAULT_BUDGET, l as concernsSpecs, lt as scopeOf, m as describeToAuthor, mt as connect, n as countConflicts, nt as targetOf, pt as ApiError, q as describeAllowed, r as failsOnlyOnOldFindings, rt as Writer, s as opinionBlocks, t as blocks$1, u as lintEverySpec, v as Contents, vt as Context, w as isNameless, wt as fence, x as describeGuaranteeChange, xt as code, y as FailedRead, yt as blocks, z as situationOf } from "./chunks/verdict.js";
import { a as failOnWordOf, o as failsOnOpinions, r as BadSetting, s as failsOnQuestions, u as parsePaths } from "./chunks/decoding.js";
import { a as parseSeconds, i as parseBudget, o as parseSettings, r as parseBoolean, s as policyOf, t as DEFAULT_SETTINGS } from "./chunks/settings.js";
import { Bt as inContext, Ct as requirementEntry, Er as isInferred, Gr as append, Hn as nameText, J as sha256, Qn as SETTINGS_PATH, St as located, X as utf8ToBytes, Y as bytesToHex, Yr as remembered, Zn as SETTINGS_NAMES, a as describe, c as membersOf, cr as counted, dr as messageOf, gt as describeDecision, i as checkOf, jr as namesOf, jt as referencesUnder, pr as quoted, r as adviceFor, s as isDisagreement, t as FINDING_KINDS, ur as listText, xt as storyText, yt as explainConflict } from "./chunks/items.js";
import { appendFileSync, mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import * as events from "events";
import { dirname, join, resolve } from "node:path";
import { t as HttpClient } from "./chunks/lib.js";
import * as os from "os";
import os$1, { EOL } from "os";
import * as fs from "fs";
import { constants, promises } from "fs";
import { StringDecoder } from "string_decoder";
import * as crypto from "crypto";
import * as path from "path";
import * as child from "child_process";
import { setTimeout } from "timers";
import { _ as mistakeAbout, c as analysesIn, d as isExactSpec, g as unreadIn, h as specsOf, i as whereaboutsOf, p as ownRulesOf, s as BadInput } from "./chunks/merge.js";
import { a as explanationOf, c as stopsOf, o as mistakesOf, r as planThreads, s as placeOf } from "./chunks/threads.js";
// src/llm/provider.ts
function faultInUrl(text) {
	const url = URL.canParse(text) ? new URL(text) : void 0;
	if (!url || !/^https?:$/.test(url.protocol)) return "must be a URL such as http://localhost:11434/v1";
	return url.username === "" && url.password === "" ? void 0 : "must hold no user name or password";
}
function providerOf(url, keys) {
	if (url !== "") return {
		url: new URL(url.replace(/\/chat\/completions\/?(?=\?|$)/, "")),
		apiKey: keys.endpoint
	};
	return keys.anthropic === "" ? void 0 : {
		url: void 0,
		apiKey: keys.anthropic
	};
}
// src/action/inputs.ts
const DEFAULT_CHECK_NAME = "EARS review";
function readInputs(env) {
	const given = (name) => env[`INPUT_${name.toUpperCase()}`]?.trim();
	const refusal = (name, reason) => new Error(`The input "${name}" ${reason}.`);
	const read = (name, fallback, parse) => {
		const setting = given(name) ?? "";
		try {
			return parse(setting === "" ? fallback : setting);
		} catch (error) {
			throw error instanceof BadSetting ? refusal(name, error.message) : error;
		}
	};
	const url = read("model-url", "", parseUrl);
	const model = read("model", given("compare-model") ?? "", String);
	if (url !== "" && model === "") throw refusal("model", "is required with \"model-url\"");
	const keys = {
		anthropic: given("anthropic-api-key") ?? "",
		endpoint: given("model-api-key") ?? ""
	};
	return {
		token: read("github-token", "", parseToken),
		settings: parseSettings((name) => given(name) === "" ? void 0 : given(name), refusal),
		comment: read("comment", "true", parseBoolean),
		checkName: given("check-name") ?? "EARS review",
		sarifFile: given("sarif-file") ?? "",
		assist: {
			provider: providerOf(url, keys),
			asksOpinion: read("ask-model", "false", parseBoolean),
			timeoutSeconds: read("model-timeout", String(120), parseSeconds),
			budget: read("model-budget", String(DEFAULT_BUDGET), parseBudget),
			models: {
				reader: model || "claude-sonnet-5-6",
				compare: read("compare-model", model || "claude-sonnet-5-6", String),
				informalize: read("informalize-model", url === "" ? SMALL_MODEL : model, String)
			}
		}
	};
}
function parseUrl(setting) {
	const fault = setting === "" ? void 0 : faultInUrl(setting);
	if (fault !== void 0) throw new BadSetting(fault);
	return setting;
}
function parseToken(setting) {
	if (/^\S+$/.test(setting)) return setting;
	throw new BadSetting(setting === "" ? "is empty" : "holds white space");
}
// src/github/check-run.ts
const ANNOTATIONS_IN_A_REQUEST = 50;
const MOST_ANNOTATIONS = 150;
const LEVELS = {
	error: "failure",
	warning: "warning",
	notice: "notice"
};
async function publishCheck({ octokit, repository }, writer, check) {
	const { name, head, summary } = check;
	const { conclusion, title } = check.verdict;
	const annotations = check.annotations.slice(0, MOST_ANNOTATIONS).map(({ place, level, ...words }) => ({
		path: place.path,
		start_line: place.line,
		end_line: place.endLine,
		annotation_level: LEVELS[level],
		...words
	}));
	const outputFrom = (start) => ({
		title,
		summary,
		annotations: annotations.slice(start, start + ANNOTATIONS_IN_A_REQUEST)
	});
	const findEarlierAttempt = async () => {
		const { data } = await octokit.checks.listForRef({
			...repository,
			ref: head,
			check_name: name
		});
		return data.check_runs.find((run) => run.conclusion === conclusion && run.output.summary === summary);
	};
	const create = async () => {
		const fields = {
			name,
			head_sha: head,
			status: "completed",
			conclusion,
			output: outputFrom(0)
		};
		return (await octokit.checks.create({
			...repository,
			...fields
		})).data;
	};
	const id = await writer.settle("create the check run", async (round) => {
		return ((round > 1 ? await unlessMissing(findEarlierAttempt()) : void 0) ?? await create()).id;
	});
	if (id === void 0) return false;
	for (let start = ANNOTATIONS_IN_A_REQUEST; start < annotations.length; start += ANNOTATIONS_IN_A_REQUEST) await writer.attempt("add annotations to the check run", () => octokit.checks.update({
		...repository,
		check_run_id: id,
		output: outputFrom(start)
	}));
	return true;
}
// node_modules/@actions/core/lib/utils.js
function toCommandValue(input) {
	if (input === null || input === void 0) return "";
	else if (typeof input === "string" || input instanceof String) return input;
	return JSON.stringify(input);
}
function toCommandProperties(annotationProperties) {
	if (!Object.keys(annotationProperties).length) return {};
	return {
		title: annotationProperties.title,
		file: annotationProperties.file,
		line: annotationProperties.startLine,
		endLine: annotationProperties.endLine,
		col: annotationProperties.startColumn,
		endColumn: annotationProperties.endColumn
	};
}
// node_modules/@actions/core/lib/command.js
function issueCommand(command, properties, message) {
	const cmd = new Command(command, properties, message);
	process.stdout.write(cmd.toString() + os.EOL);
}
function issue(name, message = "") {
	issueCommand(name, {}, message);
}
const CMD_STRING = "::";
var Command = class {
	constructor(command, properties, message) {
		if (!command) command = "missing.command";
		this.command = command;
		this.properties = properties;
		this.message = message;
	}
	toString() {
		let cmdStr = CMD_STRING + this.command;
		if (this.properties && Object.keys(this.properties).length > 0) {
			cmdStr += " ";
			let first = true;
			for (const key in this.properties) if (this.properties.hasOwnProperty(key)) {
				const val = this.properties[key];
				if (val) {
					if (first) first = false;
					else cmdStr += ",";
					cmdStr += `${key}=${escapeProperty(val)}`;
				}
			}
		}
		cmdStr += `${CMD_STRING}${escapeData(this.message)}`;
		return cmdStr;
	}
};
function escapeData(s) {
	return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A");
}
function escapeProperty(s) {
	return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A").replace(/:/g, "%3A").replace(/,/g, "%2C");
}
// node_modules/@actions/core/lib/file-command.js
function issueFileCommand(command, message) {
	const filePath = process.env[`GITHUB_${command}`];
	if (!filePath) throw new Error(`Unable to find environment variable for file command ${command}`);
	if (!fs.existsSync(filePath)) throw new Error(`Missing file at path: ${filePath}`);
	fs.appendFileSync(filePath, `${toCommandValue(message)}${os.EOL}`, { encoding: "utf8" });
}
function prepareKeyValueMessage(key, value) {
	const delimiter = `ghadelimiter_${crypto.randomUUID()}`;
	const convertedValue = toCommandValue(value);
	if (key.includes(delimiter)) throw new Error(`Unexpected input: name should not contain the delimiter "${delimiter}"`);
	if (convertedValue.includes(delimiter)) throw new Error(`Unexpected input: value should not contain the delimiter "${delimiter}"`);
	return `${key}<<${delimiter}${os.EOL}${convertedValue}${os.EOL}${delimiter}`;
}
// node_modules/@actions/http-client/lib/auth.js
var __awaiter$8 = (0, function(thisArg, _arguments, P, generator) {
	function adopt(value) {
		return value instanceof P ? value : new P(function(resolve) {
			resolve(value);
		});
	}
	return new (P || (P = Promise))(function(resolve, reject) {
		function fulfilled(value) {
			try {
				step(generator.next(value));
			} catch (e) {
				reject(e);
			}
		}
		function rejected(value) {
			try {
				step(generator["throw"](value));
			} catch (e) {
				reject(e);
			}
		}
		function step(result) {
			result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected);
		}
		step((generator = generator.apply(thisArg, _arguments || [])).next());
	});
});
var BearerCredentialHandler = class {
	constructor(token) {
		this.token = token;
	}
	prepareRequest(options) {
		if (!options.headers) throw Error("The request has no headers");
		options.headers["Authorization"] = `Bearer ${this.token}`;
	}
	canHandleAuthentication() {
		return false;
	}
	handleAuthentication() {
		return __awaiter$8(this, void 0, void 0, function* () {
			throw new Error("not implemented");
		});
	}
};
// node_modules/@actions/core/lib/oidc-utils.js
var __awaiter$7 = (0, function(thisArg, _arguments, P, generator) {
	function adopt(value) {
		return value instanceof P ? value : new P(function(resolve) {
			resolve(value);
		});
	}
	return new (P || (P = Promise))(function(resolve, reject) {
		function fulfilled(value) {
			try {
				step(generator.next(value));
			} catch (e) {
				reject(e);
			}
		}
		function rejected(value) {
			try {
				step(generator["throw"](value));
			} catch (e) {
				reject(e);
			}
		}
		function step(result) {
			result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected);
		}
		step((generator = generator.apply(thisArg, _arguments || [])).next());
	});
});
var OidcClient = class OidcClient {
	static createHttpClient(allowRetry = true, maxRetry = 10) {
		const requestOptions = {
			allowRetries: allowRetry,
			maxRetries: maxRetry
		};
		return new HttpClient("actions/oidc-client", [new BearerCredentialHandler(OidcClient.getRequestToken())], requestOptions);
	}
	static getRequestToken() {
		const token = process.env["ACTIONS_ID_TOKEN_REQUEST_TOKEN"];
		if (!token) throw new Error("Unable to get ACTIONS_ID_TOKEN_REQUEST_TOKEN env variable");
		return token;
	}
	static getIDTokenUrl() {
		const runtimeUrl = process.env["ACTIONS_ID_TOKEN_REQUEST_URL"];
		if (!runtimeUrl) throw new Error("Unable to get ACTIONS_ID_TOKEN_REQUEST_URL env variable");
		return runtimeUrl;
	}
	static getCall(id_token_url) {
		return __awaiter$7(this, void 0, void 0, function* () {
			var _a;
			const id_token = (_a = (yield OidcClient.createHttpClient().getJson(id_token_url).catch((error) => {
				throw new Error(`Failed to get ID Token. \n 
        Error Code : ${error.statusCode}\n 
        Error Message: ${error.message}`);
			})).result) === null || _a === void 0 ? void 0 : _a.value;
			if (!id_token) throw new Error("Response json body do not have ID Token field");
			return id_token;
		});
	}
	static getIDToken(audience) {
		return __awaiter$7(this, void 0, void 0, function* () {
			try {
				let id_token_url = OidcClient.getIDTokenUrl();
				if (audience) {
					const encodedAudience = encodeURIComponent(audience);
					id_token_url = `${id_token_url}&audience=${encodedAudience}`;
				}
				debug(`ID token url is ${id_token_url}`);
				const id_token = yield OidcClient.getCall(id_token_url);
				setSecret(id_token);
				return id_token;
			} catch (error) {
				throw new Error(`Error message: ${error.message}`);
			}
		});
	}
};
// node_modules/@actions/core/lib/summary.js
var __awaiter$6 = (0, function(thisArg, _arguments, P, generator) {
	function adopt(value) {
		return value instanceof P ? value : new P(function(resolve) {
			resolve(value);
		});
	}
	return new (P || (P = Promise))(function(resolve, reject) {
		function fulfilled(value) {
			try {
				step(generator.next(value));
			} catch (e) {
				reject(e);
			}
		}
		function rejected(value) {
			try {
				step(generator["throw"](value));
			} catch (e) {
				reject(e);
			}
		}
		function step(result) {
			result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected);
		}
		step((generator = generator.apply(thisArg, _arguments || [])).next());
	});
});
const { access, appendFile, writeFile } = promises;
const SUMMARY_ENV_VAR = "GITHUB_STEP_SUMMARY";
var Summary = class {
	constructor() {
		this._buffer = "";
	}
	filePath() {
		return __awaiter$6(this, void 0, void 0, function* () {
			if (this._filePath) return this._filePath;
			const pathFromEnv = process.env[SUMMARY_ENV_VAR];
			if (!pathFromEnv) throw new Error(`Unable to find environment variable for $${SUMMARY_ENV_VAR}. Check if your runtime environment supports job summaries.`);
			try {
				yield access(pathFromEnv, constants.R_OK | constants.W_OK);
			} catch (_a) {
				throw new Error(`Unable to access summary file: '${pathFromEnv}'. Check if the file has correct read/write permissions.`);
			}
			this._filePath = pathFromEnv;
			return this._filePath;
		});
	}
	wrap(tag, content, attrs = {}) {
		const htmlAttrs = Object.entries(attrs).map(([key, value]) => ` ${key}="${value}"`).join("");
		if (!content) return `<${tag}${htmlAttrs}>`;
		return `<${tag}${htmlAttrs}>${content}</${tag}>`;
	}
	write(options) {
		return __awaiter$6(this, void 0, void 0, function* () {
			const overwrite = !!(options === null || options === void 0 ? void 0 : options.overwrite);
			const filePath = yield this.filePath();
			yield (overwrite ? writeFile : appendFile)(filePath, this._buffer, { encoding: "utf8" });
			return this.emptyBuffer();
		});
	}
	clear() {
		return __awaiter$6(this, void 0, void 0, function* () {
			return this.emptyBuffer().write({ overwrite: true });
		});
	}
	stringify() {
		return this._buffer;
	}
	isEmptyBuffer() {
		return this._buffer.length === 0;
	}
	emptyBuffer() {
		this._buffer = "";
		return this;
	}
	addRaw(text, addEOL = false) {
		this._buffer += text;
		return addEOL ? this.addEOL() : this;
	}
	addEOL() {
		return this.addRaw(EOL);
	}
	addCodeBlock(code, lang) {
		const attrs = Object.assign({}, lang && { lang });
		const element = this.wrap("pre", this.wrap("code", code), attrs);
		return this.addRaw(element).addEOL();
	}
	addList(items, ordered = false) {
		const tag = ordered ? "ol" : "ul";
		const listItems = items.map((item) => this.wrap("li", item)).join("");
		const element = this.wrap(tag, listItems);
		return this.addRaw(element).addEOL();
	}
	addTable(rows) {
		const tableBody = rows.map((row) => {
			const cells = row.map((cell) => {
				if (typeof cell === "string") return this.wrap("td", cell);
				const { header, data, colspan, rowspan } = cell;
				const tag = header ? "th" : "td";
				const attrs = Object.assign(Object.assign({}, colspan && { colspan }), rowspan && { rowspan });
				return this.wrap(tag, data, attrs);
			}).join("");
			return this.wrap("tr", cells);
		}).join("");
		const element = this.wrap("table", tableBody);
		return this.addRaw(element).addEOL();
	}
	addDetails(label, content) {
		const element = this.wrap("details", this.wrap("summary", label) + content);
		return this.addRaw(element).addEOL();
	}
	addImage(src, alt, options) {
		const { width, height } = options || {};
		const attrs = Object.assign(Object.assign({}, width && { width }), height && { height });
		const element = this.wrap("img", null, Object.assign({
			src,
			alt
		}, attrs));
		return this.addRaw(element).addEOL();
	}
	addHeading(text, level) {
		const tag = `h${level}`;
		const allowedTag = [
			"h1",
			"h2",
			"h3",
			"h4",
			"h5",
			"h6"
		].includes(tag) ? tag : "h1";
		const element = this.wrap(allowedTag, text);
		return this.addRaw(element).addEOL();
	}
	addSeparator() {
		const element = this.wrap("hr", null);
		return this.addRaw(element).addEOL();
	}
	addBreak() {
		const element = this.wrap("br", null);
		return this.addRaw(element).addEOL();
	}
	addQuote(text, cite) {
		const attrs = Object.assign({}, cite && { cite });
		const element = this.wrap("blockquote", text, attrs);
		return this.addRaw(element).addEOL();
	}
	addLink(text, href) {
		const element = this.wrap("a", text, { href });
		return this.addRaw(element).addEOL();
	}
};
const _summary = new Summary();
const markdownSummary = _summary;
const summary = _summary;
// node_modules/@actions/core/lib/path-utils.js
function toPosixPath(pth) {
	return pth.replace(/[\\]/g, "/");
}
function toWin32Path(pth) {
	return pth.replace(/[/]/g, "\\");
}
function toPlatformPath(pth) {
	return pth.replace(/[/\\]/g, path.sep);
}
// node_modules/@actions/io/lib/io-util.js
var __awaiter$5 = (0, function(thisArg, _arguments, P, generator) {
	function adopt(value) {
		return value instanceof P ? value : new P(function(resolve) {
			resolve(value);
		});
	}
	return new (P || (P = Promise))(function(resolve, reject) {
		function fulfilled(value) {
			try {
				step(generator.next(value));
			} catch (e) {
				reject(e);
			}
		}
		function rejected(value) {
			try {
				step(generator["throw"](value));
			} catch (e) {
				reject(e);
			}
		}
		function step(result) {
			result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected);
		}
		step((generator = generator.apply(thisArg, _arguments || [])).next());
	});
});
const { chmod, copyFile, lstat, mkdir, open, readdir, rename, rm, rmdir, stat, symlink, unlink } = fs.promises;
const IS_WINDOWS$1 = process.platform === "win32";
fs.constants.O_RDONLY;
function exists(fsPath) {
	return __awaiter$5(this, void 0, void 0, function* () {
		try {
			yield stat(fsPath);
		} catch (err) {
			if (err.code === "ENOENT") return false;
			throw err;
		}
		return true;
	});
}
function isRooted(p) {
	p = normalizeSeparators(p);
	if (!p) throw new Error("isRooted() parameter \"p\" cannot be empty");
	if (IS_WINDOWS$1) return p.startsWith("\\") || /^[A-Z]:/i.test(p);
	return p.startsWith("/");
}
function tryGetExecutablePath(filePath, extensions) {
	return __awaiter$5(this, void 0, void 0, function* () {
		let stats = void 0;
		try {
			stats = yield stat(filePath);
		} catch (err) {
			if (err.code !== "ENOENT") console.log(`Unexpected error attempting to determine if executable file exists '${filePath}': ${err}`);
		}
		if (stats && stats.isFile()) {
			if (IS_WINDOWS$1) {
				const upperExt = path.extname(filePath).toUpperCase();
				if (extensions.some((validExt) => validExt.toUpperCase() === upperExt)) return filePath;
			} else if (isUnixExecutable(stats)) return filePath;
		}
		const originalFilePath = filePath;
		for (const extension of extensions) {
			filePath = originalFilePath + extension;
			stats = void 0;
			try {
				stats = yield stat(filePath);
			} catch (err) {
				if (err.code !== "ENOENT") console.log(`Unexpected error attempting to determine if executable file exists '${filePath}': ${err}`);
			}
			if (stats && stats.isFile()) {
				if (IS_WINDOWS$1) {
					try {
						const directory = path.dirname(filePath);
						const upperName = path.basename(filePath).toUpperCase();
						for (const actualName of yield readdir(directory)) if (upperName === actualName.toUpperCase()) {
							filePath = path.join(directory, actualName);
							break;
						}
					} catch (err) {
						console.log(`Unexpected error attempting to determine the actual case of the file '${filePath}': ${err}`);
					}
					return filePath;
				} else if (isUnixExecutable(stats)) return filePath;
			}
		}
		return "";
	});
}
function normalizeSeparators(p) {
	p = p || "";
	if (IS_WINDOWS$1) {
		p = p.replace(/\//g, "\\");
		return p.replace(/\\\\+/g, "\\");
	}
	return p.replace(/\/\/+/g, "/");
}
function isUnixExecutable(stats) {
	return (stats.mode & 1) > 0 || (stats.mode & 8) > 0 && process.getgid !== void 0 && stats.gid === process.getgid() || (stats.mode & 64) > 0 && process.getuid !== void 0 && stats.uid === process.getuid();
}
// node_modules/@actions/io/lib/io.js
var __awaiter$4 = (0, function(thisArg, _arguments, P, generator) {
	function adopt(value) {
		return value instanceof P ? value : new P(function(resolve) {
			resolve(value);
		});
	}
	return new (P || (P = Promise))(function(resolve, reject) {
		function fulfilled(value) {
			try {
				step(generator.next(value));
			} catch (e) {
				reject(e);
			}
		}
		function rejected(value) {
			try {
				step(generator["throw"](value));
			} catch (e) {
				reject(e);
			}
		}
		function step(result) {
			result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected);
		}
		step((generator = generator.apply(thisArg, _arguments || [])).next());
	});
});
function which(tool, check) {
	return __awaiter$4(this, void 0, void 0, function* () {
		if (!tool) throw new Error("parameter 'tool' is required");
		if (check) {
			const result = yield which(tool, false);
			if (!result) {
				if (IS_WINDOWS$1) throw new Error(`Unable to locate executable file: ${tool}. Please verify either the file path exists or the file can be found within a directory specified by the PATH environment variable. Also verify the file has a valid extension for an executable file.`);
				else throw new Error(`Unable to locate executable file: ${tool}. Please verify either the file path exists or the file can be found within a directory specified by the PATH environment variable. Also check the file mode to verify the file is executable.`);
			}
			return result;
		}
		const matches = yield findInPath(tool);
		if (matches && matches.length > 0) return matches[0];
		return "";
	});
}
function findInPath(tool) {
	return __awaiter$4(this, void 0, void 0, function* () {
		if (!tool) throw new Error("parameter 'tool' is required");
		const extensions = [];
		if (IS_WINDOWS$1 && process.env["PATHEXT"]) {
			for (const extension of process.env["PATHEXT"].split(path.delimiter)) if (extension) extensions.push(extension);
		}
		if (isRooted(tool)) {
			const filePath = yield tryGetExecutablePath(tool, extensions);
			if (filePath) return [filePath];
			return [];
		}
		if (tool.includes(path.sep)) return [];
		const directories = [];
		if (process.env.PATH) {
			for (const p of process.env.PATH.split(path.delimiter)) if (p) directories.push(p);
		}
		const matches = [];
		for (const directory of directories) {
			const filePath = yield tryGetExecutablePath(path.join(directory, tool), extensions);
			if (filePath) matches.push(filePath);
		}
		return matches;
	});
}
// node_modules/@actions/exec/lib/toolrunner.js
var __awaiter$3 = (0, function(thisArg, _arguments, P, generator) {
	function adopt(value) {
		return value instanceof P ? value : new P(function(resolve) {
			resolve(value);
		});
	}
	return new (P || (P = Promise))(function(resolve, reject) {
		function fulfilled(value) {
			try {
				step(generator.next(value));
			} catch (e) {
				reject(e);
			}
		}
		function rejected(value) {
			try {
				step(generator["throw"](value));
			} catch (e) {
				reject(e);
			}
		}
		function step(result) {
			result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected);
		}
		step((generator = generator.apply(thisArg, _arguments || [])).next());
	});
});
const IS_WINDOWS = process.platform === "win32";
var ToolRunner = class extends events.EventEmitter {
	constructor(toolPath, args, options) {
		super();
		if (!toolPath) throw new Error("Parameter 'toolPath' cannot be null or empty.");
		this.toolPath = toolPath;
		this.args = args || [];
		this.options = options || {};
	}
	_debug(message) {
		if (this.options.listeners && this.options.listeners.debug) this.options.listeners.debug(message);
	}
	_getCommandString(options, noPrefix) {
		const toolPath = this._getSpawnFileName();
		const args = this._getSpawnArgs(options);
		let cmd = noPrefix ? "" : "[command]";
		if (IS_WINDOWS) {
			if (this._isCmdFile()) {
				cmd += toolPath;
				for (const a of args) cmd += ` ${a}`;
			} else if (options.windowsVerbatimArguments) {
				cmd += `"${toolPath}"`;
				for (const a of args) cmd += ` ${a}`;
			} else {
				cmd += this._windowsQuoteCmdArg(toolPath);
				for (const a of args) cmd += ` ${this._windowsQuoteCmdArg(a)}`;
			}
		} else {
			cmd += toolPath;
			for (const a of args) cmd += ` ${a}`;
		}
		return cmd;
	}
	_processLineBuffer(data, strBuffer, onLine) {
		try {
			let s = strBuffer + data.toString();
			let n = s.indexOf(os.EOL);
			while (n > -1) {
				onLine(s.substring(0, n));
				s = s.substring(n + os.EOL.length);
				n = s.indexOf(os.EOL);
			}
			return s;
		} catch (err) {
			this._debug(`error processing line. Failed with error ${err}`);
			return "";
		}
	}
	_getSpawnFileName() {
		if (IS_WINDOWS) {
			if (this._isCmdFile()) return process.env["COMSPEC"] || "cmd.exe";
		}
		return this.toolPath;
	}
	_getSpawnArgs(options) {
		if (IS_WINDOWS) {
			if (this._isCmdFile()) {
				let argline = `/D /S /C "${this._windowsQuoteCmdArg(this.toolPath)}`;
				for (const a of this.args) {
					argline += " ";
					argline += options.windowsVerbatimArguments ? a : this._windowsQuoteCmdArg(a);
				}
				argline += "\"";
				return [argline];
			}
		}
		return this.args;
	}
	_endsWith(str, end) {
		return str.endsWith(end);
	}
	_isCmdFile() {
		const upperToolPath = this.toolPath.toUpperCase();
		return this._endsWith(upperToolPath, ".CMD") || this._endsWith(upperToolPath, ".BAT");
	}
	_windowsQuoteCmdArg(arg) {
		if (!this._isCmdFile()) return this._uvQuoteCmdArg(arg);
		if (!arg) return "\"\"";
		const cmdSpecialChars = [
			" ",
			"	",
			"&",
			"(",
			")",
			"[",
			"]",
			"{",
			"}",
			"^",
			"=",
			";",
			"!",
			"'",
			"+",
			",",
			"`",
			"~",
			"|",
			"<",
			">",
			"\""
		];
		let needsQuotes = false;
		for (const char of arg) if (cmdSpecialChars.some((x) => x === char)) {
			needsQuotes = true;
			break;
		}
		if (!needsQuotes) return arg;
		let reverse = "\"";
		let quoteHit = true;
		for (let i = arg.length; i > 0; i--) {
			reverse += arg[i - 1];
			if (quoteHit && arg[i - 1] === "\\") reverse += "\\";
			else if (arg[i - 1] === "\"") {
				quoteHit = true;
				reverse += "\"";
			} else quoteHit = false;
		}
		reverse += "\"";
		return reverse.split("").reverse().join("");
	}
	_uvQuoteCmdArg(arg) {
		if (!arg) return "\"\"";
		if (!arg.includes(" ") && !arg.includes("	") && !arg.includes("\"")) return arg;
		if (!arg.includes("\"") && !arg.includes("\\")) return `"${arg}"`;
		let reverse = "\"";
		let quoteHit = true;
		for (let i = arg.length; i > 0; i--) {
			reverse += arg[i - 1];
			if (quoteHit && arg[i - 1] === "\\") reverse += "\\";
			else if (arg[i - 1] === "\"") {
				quoteHit = true;
				reverse += "\\";
			} else quoteHit = false;
		}
		reverse += "\"";
		return reverse.split("").reverse().join("");
	}
	_cloneExecOptions(options) {
		options = options || {};
		const result = {
			cwd: options.cwd || process.cwd(),
			env: options.env || process.env,
			silent: options.silent || false,
			windowsVerbatimArguments: options.windowsVerbatimArguments || false,
			failOnStdErr: options.failOnStdErr || false,
			ignoreReturnCode: options.ignoreReturnCode || false,
			delay: options.delay || 1e4
		};
		result.outStream = options.outStream || process.stdout;
		result.errStream = options.errStream || process.stderr;
		return result;
	}
	_getSpawnOptions(options, toolPath) {
		options = options || {};
		const result = {};
		result.cwd = options.cwd;
		result.env = options.env;
		result["windowsVerbatimArguments"] = options.windowsVerbatimArguments || this._isCmdFile();
		if (options.windowsVerbatimArguments) result.argv0 = `"${toolPath}"`;
		return result;
	}
	exec() {
		return __awaiter$3(this, void 0, void 0, function* () {
			if (!isRooted(this.toolPath) && (this.toolPath.includes("/") || IS_WINDOWS && this.toolPath.includes("\\"))) this.toolPath = path.resolve(process.cwd(), this.options.cwd || process.cwd(), this.toolPath);
			this.toolPath = yield which(this.toolPath, true);
			return new Promise((resolve, reject) => __awaiter$3(this, void 0, void 0, function* () {
				this._debug(`exec tool: ${this.toolPath}`);
				this._debug("arguments:");
				for (const arg of this.args) this._debug(`   ${arg}`);
				const optionsNonNull = this._cloneExecOptions(this.options);
				if (!optionsNonNull.silent && optionsNonNull.outStream) optionsNonNull.outStream.write(this._getCommandString(optionsNonNull) + os.EOL);
				const state = new ExecState(optionsNonNull, this.toolPath);
				state.on("debug", (message) => {
					this._debug(message);
				});
				if (this.options.cwd && !(yield exists(this.options.cwd))) return reject(new Error(`The cwd: ${this.options.cwd} does not exist!`));
				const fileName = this._getSpawnFileName();
				const cp = child.spawn(fileName, this._getSpawnArgs(optionsNonNull), this._getSpawnOptions(this.options, fileName));
				let stdbuffer = "";
				if (cp.stdout) cp.stdout.on("data", (data) => {
					if (this.options.listeners && this.options.listeners.stdout) this.options.listeners.stdout(data);
					if (!optionsNonNull.silent && optionsNonNull.outStream) optionsNonNull.outStream.write(data);
					stdbuffer = this._processLineBuffer(data, stdbuffer, (line) => {
						if (this.options.listeners && this.options.listeners.stdline) this.options.listeners.stdline(line);
					});
				});
				let errbuffer = "";
				if (cp.stderr) cp.stderr.on("data", (data) => {
					state.processStderr = true;
					if (this.options.listeners && this.options.listeners.stderr) this.options.listeners.stderr(data);
					if (!optionsNonNull.silent && optionsNonNull.errStream && optionsNonNull.outStream) (optionsNonNull.failOnStdErr ? optionsNonNull.errStream : optionsNonNull.outStream).write(data);
					errbuffer = this._processLineBuffer(data, errbuffer, (line) => {
						if (this.options.listeners && this.options.listeners.errline) this.options.listeners.errline(line);
					});
				});
				cp.on("error", (err) => {
					state.processError = err.message;
					state.processExited = true;
					state.processClosed = true;
					state.CheckComplete();
				});
				cp.on("exit", (code) => {
					state.processExitCode = code;
					state.processExited = true;
					this._debug(`Exit code ${code} received from tool '${this.toolPath}'`);
					state.CheckComplete();
				});
				cp.on("close", (code) => {
					state.processExitCode = code;
					state.processExited = true;
					state.processClosed = true;
					this._debug(`STDIO streams have closed for tool '${this.toolPath}'`);
					state.CheckComplete();
				});
				state.on("done", (error, exitCode) => {
					if (stdbuffer.length > 0) this.emit("stdline", stdbuffer);
					if (errbuffer.length > 0) this.emit("errline", errbuffer);
					cp.removeAllListeners();
					if (error) reject(error);
					else resolve(exitCode);
				});
				if (this.options.input) {
					if (!cp.stdin) throw new Error("child process missing stdin");
					cp.stdin.end(this.options.input);
				}
			}));
		});
	}
};
function argStringToArray(argString) {
	const args = [];
	let inQuotes = false;
	let escaped = false;
	let arg = "";
	function append(c) {
		if (escaped && c !== "\"") arg += "\\";
		arg += c;
		escaped = false;
	}
	for (let i = 0; i < argString.length; i++) {
		const c = argString.charAt(i);
		if (c === "\"") {
			if (!escaped) inQuotes = !inQuotes;
			else append(c);
			continue;
		}
		if (c === "\\" && escaped) {
			append(c);
			continue;
		}
		if (c === "\\" && inQuotes) {
			escaped = true;
			continue;
		}
		if (c === " " && !inQuotes) {
			if (arg.length > 0) {
				args.push(arg);
				arg = "";
			}
			continue;
		}
		append(c);
	}
	if (arg.length > 0) args.push(arg.trim());
	return args;
}
var ExecState = class ExecState extends events.EventEmitter {
	constructor(options, toolPath) {
		super();
		this.processClosed = false;
		this.processError = "";
		this.processExitCode = 0;
		this.processExited = false;
		this.processStderr = false;
		this.delay = 1e4;
		this.done = false;
		this.timeout = null;
		if (!toolPath) throw new Error("toolPath must not be empty");
		this.options = options;
		this.toolPath = toolPath;
		if (options.delay) this.delay = options.delay;
	}
	CheckComplete() {
		if (this.done) return;
		if (this.processClosed) this._setResult();
		else if (this.processExited) this.timeout = setTimeout(ExecState.HandleTimeout, this.delay, this);
	}
	_debug(message) {
		this.emit("debug", message);
	}
	_setResult() {
		let error;
		if (this.processExited) {
			if (this.processError) error = new Error(`There was an error when attempting to execute the process '${this.toolPath}'. This may indicate the process failed to start. Error: ${this.processError}`);
			else if (this.processExitCode !== 0 && !this.options.ignoreReturnCode) error = new Error(`The process '${this.toolPath}' failed with exit code ${this.processExitCode}`);
			else if (this.processStderr && this.options.failOnStdErr) error = new Error(`The process '${this.toolPath}' failed because one or more lines were written to the STDERR stream`);
		}
		if (this.timeout) {
			clearTimeout(this.timeout);
			this.timeout = null;
		}
		this.done = true;
		this.emit("done", error, this.processExitCode);
	}
	static HandleTimeout(state) {
		if (state.done) return;
		if (!state.processClosed && state.processExited) {
			const message = `The STDIO streams did not close within ${state.delay / 1e3} seconds of the exit event from process '${state.toolPath}'. This may indicate a child process inherited the STDIO streams and has not yet exited.`;
			state._debug(message);
		}
		state._setResult();
	}
};
// node_modules/@actions/exec/lib/exec.js
var __awaiter$2 = (0, function(thisArg, _arguments, P, generator) {
	function adopt(value) {
		return value instanceof P ? value : new P(function(resolve) {
			resolve(value);
		});
	}
	return new (P || (P = Promise))(function(resolve, reject) {
		function fulfilled(value) {
			try {
				step(generator.next(value));
			} catch (e) {
				reject(e);
			}
		}
		function rejected(value) {
			try {
				step(generator["throw"](value));
			} catch (e) {
				reject(e);
			}
		}
		function step(result) {
			result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected);
		}
		step((generator = generator.apply(thisArg, _arguments || [])).next());
	});
});
function exec(commandLine, args, options) {
	return __awaiter$2(this, void 0, void 0, function* () {
		const commandArgs = argStringToArray(commandLine);
		if (commandArgs.length === 0) throw new Error(`Parameter 'commandLine' cannot be null or empty.`);
		const toolPath = commandArgs[0];
		args = commandArgs.slice(1).concat(args || []);
		return new ToolRunner(toolPath, args, options).exec();
	});
}
function getExecOutput(commandLine, args, options) {
	return __awaiter$2(this, void 0, void 0, function* () {
		var _a, _b;
		let stdout = "";
		let stderr = "";
		const stdoutDecoder = new StringDecoder("utf8");
		const stderrDecoder = new StringDecoder("utf8");
		const originalStdoutListener = (_a = options === null || options === void 0 ? void 0 : options.listeners) === null || _a === void 0 ? void 0 : _a.stdout;
		const originalStdErrListener = (_b = options === null || options === void 0 ? void 0 : options.listeners) === null || _b === void 0 ? void 0 : _b.stderr;
		const stdErrListener = (data) => {
			stderr += stderrDecoder.write(data);
			if (originalStdErrListener) originalStdErrListener(data);
		};
		const stdOutListener = (data) => {
			stdout += stdoutDecoder.write(data);
			if (originalStdoutListener) originalStdoutListener(data);
		};
		const listeners = Object.assign(Object.assign({}, options === null || options === void 0 ? void 0 : options.listeners), {
			stdout: stdOutListener,
			stderr: stdErrListener
		});
		const exitCode = yield exec(commandLine, args, Object.assign(Object.assign({}, options), { listeners }));
		stdout += stdoutDecoder.end();
		stderr += stderrDecoder.end();
		return {
			exitCode,
			stdout,
			stderr
		};
	});
}
// node_modules/@actions/core/lib/platform.js
var platform_exports = __exportAll({
	arch: () => arch,
	getDetails: () => getDetails,
	isLinux: () => isLinux,
	isMacOS: () => isMacOS,
	isWindows: () => isWindows,
	platform: () => platform
});
var __awaiter$1 = (0, function(thisArg, _arguments, P, generator) {
	function adopt(value) {
		return value instanceof P ? value : new P(function(resolve) {
			resolve(value);
		});
	}
	return new (P || (P = Promise))(function(resolve, reject) {
		function fulfilled(value) {
			try {
				step(generator.next(value));
			} catch (e) {
				reject(e);
			}
		}
		function rejected(value) {
			try {
				step(generator["throw"](value));
			} catch (e) {
				reject(e);
			}
		}
		function step(result) {
			result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected);
		}
		step((generator = generator.apply(thisArg, _arguments || [])).next());
	});
});
const getWindowsInfo = () => __awaiter$1(void 0, void 0, void 0, function* () {
	const { stdout: version } = yield getExecOutput("powershell -command \"(Get-CimInstance -ClassName Win32_OperatingSystem).Version\"", void 0, { silent: true });
	const { stdout: name } = yield getExecOutput("powershell -command \"(Get-CimInstance -ClassName Win32_OperatingSystem).Caption\"", void 0, { silent: true });
	return {
		name: name.trim(),
		version: version.trim()
	};
});
const getMacOsInfo = () => __awaiter$1(void 0, void 0, void 0, function* () {
	var _a, _b, _c, _d;
	const { stdout } = yield getExecOutput("sw_vers", void 0, { silent: true });
	const version = (_b = (_a = stdout.match(/ProductVersion:\s*(.+)/)) === null || _a === void 0 ? void 0 : _a[1]) !== null && _b !== void 0 ? _b : "";
	return {
		name: (_d = (_c = stdout.match(/ProductName:\s*(.+)/)) === null || _c === void 0 ? void 0 : _c[1]) !== null && _d !== void 0 ? _d : "",
		version
	};
});
const getLinuxInfo = () => __awaiter$1(void 0, void 0, void 0, function* () {
	const { stdout } = yield getExecOutput("lsb_release", [
		"-i",
		"-r",
		"-s"
	], { silent: true });
	const [name, version] = stdout.trim().split("\n");
	return {
		name,
		version
	};
});
const platform = os$1.platform();
const arch = os$1.arch();
const isWindows = platform === "win32";
const isMacOS = platform === "darwin";
const isLinux = platform === "linux";
function getDetails() {
	return __awaiter$1(this, void 0, void 0, function* () {
		return Object.assign(Object.assign({}, yield isWindows ? getWindowsInfo() : isMacOS ? getMacOsInfo() : getLinuxInfo()), {
			platform,
			arch,
			isWindows,
			isMacOS,
			isLinux
		});
	});
}
// node_modules/@actions/core/lib/core.js
var core_exports = __exportAll({
	ExitCode: () => ExitCode,
	addPath: () => addPath,
	debug: () => debug,
	endGroup: () => endGroup,
	error: () => error,
	exportVariable: () => exportVariable,
	getBooleanInput: () => getBooleanInput,
	getIDToken: () => getIDToken,
	getInput: () => getInput,
	getMultilineInput: () => getMultilineInput,
	getState: () => getState,
	group: () => group,
	info: () => info,
	isDebug: () => isDebug,
	markdownSummary: () => markdownSummary,
	notice: () => notice,
	platform: () => platform_exports,
	saveState: () => saveState,
	setCommandEcho: () => setCommandEcho,
	setFailed: () => setFailed,
	setOutput: () => setOutput,
	setSecret: () => setSecret,
	startGroup: () => startGroup,
	summary: () => summary,
	toPlatformPath: () => toPlatformPath,
	toPosixPath: () => toPosixPath,
	toWin32Path: () => toWin32Path,
	warning: () => warning
});
var __awaiter = (0, function(thisArg, _arguments, P, generator) {
	function adopt(value) {
		return value instanceof P ? value : new P(function(resolve) {
			resolve(value);
		});
	}
	return new (P || (P = Promise))(function(resolve, reject) {
		function fulfilled(value) {
			try {
				step(generator.next(value));
			} catch (e) {
				reject(e);
			}
		}
		function rejected(value) {
			try {
				step(generator["throw"](value));
			} catch (e) {
				reject(e);
			}
		}
		function step(result) {
			result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected);
		}
		step((generator = generator.apply(thisArg, _arguments || [])).next());
	});
});
var ExitCode;
(function(ExitCode) {
	ExitCode[ExitCode["Success"] = 0] = "Success";
	ExitCode[ExitCode["Failure"] = 1] = "Failure";
})(ExitCode || (ExitCode = {}));
function exportVariable(name, val) {
	const convertedVal = toCommandValue(val);
	process.env[name] = convertedVal;
	if (process.env["GITHUB_ENV"] || "") return issueFileCommand("ENV", prepareKeyValueMessage(name, val));
	issueCommand("set-env", { name }, convertedVal);
}
function setSecret(secret) {
	issueCommand("add-mask", {}, secret);
}
function addPath(inputPath) {
	if (process.env["GITHUB_PATH"] || "") issueFileCommand("PATH", inputPath);
	else issueCommand("add-path", {}, inputPath);
	process.env["PATH"] = `${inputPath}${path.delimiter}${process.env["PATH"]}`;
}
function getInput(name, options) {
	const val = process.env[`INPUT_${name.replace(/ /g, "_").toUpperCase()}`] || "";
	if (options && options.required && !val) throw new Error(`Input required and not supplied: ${name}`);
	if (options && options.trimWhitespace === false) return val;
	return val.trim();
}
function getMultilineInput(name, options) {
	const inputs = getInput(name, options).split("\n").filter((x) => x !== "");
	if (options && options.trimWhitespace === false) return inputs;
	return inputs.map((input) => input.trim());
}
function getBooleanInput(name, options) {
	const trueValue = [
		"true",
		"True",
		"TRUE"
	];
	const falseValue = [
		"false",
		"False",
		"FALSE"
	];
	const val = getInput(name, options);
	if (trueValue.includes(val)) return true;
	if (falseValue.includes(val)) return false;
	throw new TypeError(`Input does not meet YAML 1.2 "Core Schema" specification: ${name}\nSupport boolean input list: \`true | True | TRUE | false | False | FALSE\``);
}
function setOutput(name, value) {
	if (process.env["GITHUB_OUTPUT"] || "") return issueFileCommand("OUTPUT", prepareKeyValueMessage(name, value));
	process.stdout.write(os.EOL);
	issueCommand("set-output", { name }, toCommandValue(value));
}
function setCommandEcho(enabled) {
	issue("echo", enabled ? "on" : "off");
}
function setFailed(message) {
	process.exitCode = ExitCode.Failure;
	error(message);
}
function isDebug() {
	return process.env["RUNNER_DEBUG"] === "1";
}
function debug(message) {
	issueCommand("debug", {}, message);
}
function error(message, properties = {}) {
	issueCommand("error", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function warning(message, properties = {}) {
	issueCommand("warning", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function notice(message, properties = {}) {
	issueCommand("notice", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function info(message) {
	process.stdout.write(message + os.EOL);
}
function startGroup(name) {
	issue("group", name);
}
function endGroup() {
	issue("endgroup");
}
function group(name, fn) {
	return __awaiter(this, void 0, void 0, function* () {
		startGroup(name);
		let result;
		try {
			result = yield fn();
		} finally {
			endGroup();
		}
		return result;
	});
}
function saveState(name, value) {
	if (process.env["GITHUB_STATE"] || "") return issueFileCommand("STATE", prepareKeyValueMessage(name, value));
	issueCommand("save-state", { name }, toCommandValue(value));
}
function getState(name) {
	return process.env[`STATE_${name}`] || "";
}
function getIDToken(aud) {
	return __awaiter(this, void 0, void 0, function* () {
		return yield OidcClient.getIDToken(aud);
	});
}
// src/action/runner.ts
const ANNOTATIONS_OF_A_LEVEL = 9;
const MOST_LOG_LINES = 200;
function inert(words) {
	return words.replace(/[\p{Cc}\u2028\u2029]+/gu, " ").replace(/:(?=:)/g, ": ").replaceAll("##[", "## [");
}
function log(level, words) {
	core_exports[level](inert(words));
}
function fail(words) {
	setFailed(inert(words));
}
function annotate(annotations, isAnnotated) {
	const used = {
		error: 0,
		warning: 0,
		notice: 0
	};
	for (const { level, place, title, message } of annotations.slice(0, MOST_LOG_LINES)) {
		const properties = {
			title,
			file: place.path.replaceAll("##[", "## ["),
			startLine: place.line,
			endLine: place.endLine
		};
		if (!isAnnotated && used[level]++ < ANNOTATIONS_OF_A_LEVEL) core_exports[level](inert(message), properties);
		else log("info", `${place.path}:${place.line}: ${message}`);
	}
	if (annotations.length > MOST_LOG_LINES) log("info", `The report has ${annotations.length - MOST_LOG_LINES} more.`);
}
function setOutputs(outputs) {
	for (const [name, value] of Object.entries(outputs)) setOutput(name, value);
}
function writeJobSummary(markdown) {
	const path = process.env.GITHUB_STEP_SUMMARY;
	if (path) appendFileSync(path, `${markdown}\n`);
}
function writeReport(report) {
	const { RUNNER_TEMP: temporary = "" } = process.env;
	const parent = temporary === "" ? tmpdir() : temporary;
	mkdirSync(parent, { recursive: true });
	const path = join(mkdtempSync(join(parent, "ears-review-")), "report.json");
	writeJson(path, report);
	return path;
}
function writeJson(path, value) {
	const file = resolve(process.env.GITHUB_WORKSPACE ?? "", path);
	mkdirSync(dirname(file), { recursive: true });
	writeFileSync(file, `${JSON.stringify(value)}\n`);
}
function helpUrlOf(env, repositoryUrl, head) {
	const { GITHUB_ACTION_REPOSITORY: repository, GITHUB_ACTION_REF: ref } = env;
	return `${(repository && ref ? `${new URL(repositoryUrl).origin}/${repository}/blob/${encodeURI(ref)}` : void 0) ?? `${repositoryUrl}/blob/${head}`}/docs/what-now.md`;
}
// src/action/publish.ts
const VERDICT_STANDS = "The verdict stands, and the findings are in the annotations and the job summary.";
async function publishToGitHub({ client, trigger, inputs }, result) {
	const { verdict, annotations, comments } = result;
	const target = trigger.kind === "pull-request" && inputs.comment ? targetOf(client, trigger) : void 0;
	const state = target && await publishComments(target, comments);
	const notices = [];
	if (state === "closed") notices.push("The pull request is closed, so this run wrote no comments.");
	if (state === "moved") notices.push("The pull request has a newer commit, so this run wrote no comments.");
	const checker = new Writer("checks: write");
	const check = {
		name: inputs.checkName,
		head: trigger.head,
		verdict,
		summary: comments.summary,
		annotations
	};
	annotate(annotations, check.name !== "" && await publishCheck(client, checker, check));
	const writers = target ? [target.writer, checker] : [checker];
	const missing = writers.flatMap((writer) => writer.missingPermissions).map((name) => `"${name}"`);
	const lack = `The token lacks the permission ${missing.join(" and ")}, as it does for a pull request from a fork.`;
	if (missing.length > 0) notices.push(`${lack} ${VERDICT_STANDS}`);
	return [...notices, ...writers.flatMap((writer) => writer.failures)];
}
async function publishToJob({ inputs }, { verdict, counts, report, sarif }) {
	const notices = [];
	const attempt = async (what, write) => {
		try {
			await write();
		} catch (error) {
			notices.push(`Could not write ${what}: ${messageOf(error)}`);
		}
	};
	await attempt("the outputs", () => {
		setOutputs({
			"exit-code": verdict.lintExitCode,
			...counts
		});
	});
	await attempt("the report", () => {
		setOutputs({ report: writeReport(report()) });
	});
	await attempt("the \"sarif-file\"", async () => {
		if (sarif && inputs.sarifFile !== "") writeJson(inputs.sarifFile, await sarif());
	});
	return notices;
}
function publishJobSummary(sections, notices) {
	const warnings = [...notices];
	try {
		writeJobSummary(blocks(...sections, ...notices.map((notice) => `> ${text(notice)}`)));
	} catch (error) {
		warnings.push(`Could not write the job summary: ${messageOf(error)}`);
	}
	if (warnings.length > 0) log("warning", warnings.join(" "));
}
function publishVerdict({ verdict, message }) {
	if (verdict.passes) log(verdict.state === "unchecked" ? "warning" : "info", message);
	else fail(message);
}
// src/explain/sarif.ts
const MOST_RELATED_LOCATIONS = 100;
const RUBRICS = {
	error: {
		heading: "Errors",
		meaning: "The file could not be read as a spec."
	},
	incomplete: {
		heading: "Unfinished",
		meaning: "The check stopped at a limit."
	}
};
function sarifLog(files) {
	const sources = new Map(analysesIn(files).flatMap(({ spec }) => [...spec.files]));
	const lineOf = (path, line) => sources.get(path)?.lines[line - 1];
	const alerts = files.flatMap(alertsOf);
	const rules = [...new Set(alerts.map(({ kind }) => kind))].map(ruleOf);
	const fingerprintOf = fingerprinter(lineOf);
	const results = alerts.map((alert) => {
		const related = alert.members?.slice(0, MOST_RELATED_LOCATIONS).map(({ id, place }, index) => ({
			id: index,
			...locationOf(place, lineOf),
			message: { text: escaped(id) }
		}));
		const links = related ? ` See ${related.map(({ id, message }) => `[${message.text}](${id})`).join(", ")}.` : "";
		return {
			ruleId: alert.kind,
			level: alert.level,
			message: { text: escaped(alert.text) + links },
			locations: [locationOf(alert.place, lineOf, alert.column)],
			relatedLocations: related,
			partialFingerprints: { primaryLocationLineHash: fingerprintOf(alert) }
		};
	});
	const executionSuccessful = files.every((file) => file.kind === "analysed" && !file.analysis.stopped);
	return {
		$schema: "https://json.schemastore.org/sarif-2.1.0.json",
		version: "2.1.0",
		runs: [{
			tool: { driver: {
				name: "ears-review",
				rules
			} },
			invocations: [{ executionSuccessful }],
			results
		}]
	};
}
function ruleOf(id) {
	const { heading, meaning } = id === "error" || id === "incomplete" ? RUBRICS[id] : checkOf(id);
	return {
		id,
		shortDescription: { text: meaning },
		fullDescription: { text: `${heading}: ${meaning}` },
		help: { text: `${meaning} Run "ears-review lint" on the file for the details.` }
	};
}
function alertsOf(file) {
	if (file.kind === "unreadable") return file.mistakes.map((mistake) => errorAt("error", mistake));
	const { findings, warnings } = file.analysis;
	const stop = describeStop(file.analysis);
	return [
		...stop ? [errorAt("incomplete", mistakeAbout(file.path, stop))] : [],
		...findings.map((finding) => alertOf(finding, "error", findingText(finding))),
		...warnings.map((warning) => alertOf(warning, "warning", describe(warning)))
	];
}
function errorAt(kind, { path, line, column, message }) {
	return {
		kind,
		level: "error",
		text: message,
		place: {
			path,
			line,
			endLine: line
		},
		column
	};
}
function findingText(finding) {
	const story = finding.kind === "conflict" && finding.story ? explainConflict(finding).story : void 0;
	return paragraph(describe(finding), story && storyText(story), adviceFor(finding));
}
function alertOf(item, level, text) {
	const members = membersOf(item);
	return {
		kind: item.kind,
		level,
		text,
		place: item.place,
		members: members.length > 1 ? members : void 0
	};
}
function fingerprinter(lineOf) {
	const counts = new Map();
	return ({ kind, text, place, members = [] }) => {
		const lines = [place, ...kind === "conflict" ? members.map((member) => member.place) : []].map(({ path, line }) => lineOf(path, line)?.trim());
		const identity = JSON.stringify([
			kind,
			place.path,
			lines[0] === void 0 ? text : lines
		]);
		const count = (counts.get(identity) ?? 0) + 1;
		counts.set(identity, count);
		return `${bytesToHex(sha256(utf8ToBytes(identity))).slice(0, 16)}:${count}`;
	};
}
function escaped(text) {
	return text.replace(/[[\]\\]/g, "\\$&").replace(/[{}]/g, "$&$&");
}
function locationOf({ path, line, endLine }, lineOf, startColumn = 1) {
	const encoded = path.split("/").map(encodeURIComponent).join("/");
	const uri = path.startsWith("/") ? `file://${encoded}` : encoded;
	const region = {
		startLine: line,
		startColumn,
		endLine,
		endColumn: Math.max((lineOf(path, endLine) ?? "").length + 1, startColumn)
	};
	return { physicalLocation: {
		artifactLocation: { uri },
		region
	} };
}
// src/github/blobs.ts
const BLOBS_IN_A_QUERY = 100;
const BYTES_IN_A_QUERY = 4e6;
const LARGEST_TEXT_BYTES = 512e3;
async function readBlobs(client, entries) {
	const blobs = new Map();
	for (const ids of batchesOf(entries.filter(({ size = 0 }) => size <= LARGEST_TEXT_BYTES))) for (const [id, content] of await readTexts(client, ids)) blobs.set(id, content);
	for (const { id } of entries) if (!blobs.has(id)) blobs.set(id, await readBlob(client, id).catch((error) => error));
	return blobs;
}
function* batchesOf(entries) {
	let [batch, bytes] = [[], 0];
	for (const { id, size = 0 } of entries) {
		if (batch.length === BLOBS_IN_A_QUERY || bytes + size > BYTES_IN_A_QUERY) {
			yield batch;
			[batch, bytes] = [[], 0];
		}
		batch.push(id);
		bytes += size;
	}
	if (batch.length > 0) yield batch;
}
async function readTexts({ graphql, repository }, ids) {
	const aliases = ids.map((_, index) => `b${index}`);
	const query = `query ($owner: String!, $repo: String!, ${aliases.map((it) => `$${it}: GitObjectID!`).join(", ")}) {
    repository(owner: $owner, name: $repo) {
      ${aliases.map((it) => `${it}: object(oid: $${it}) { ... on Blob { text } }`).join("\n")}
    }
  }`;
	const variables = {
		...repository,
		...Object.fromEntries(ids.map((id, index) => [`b${index}`, id]))
	};
	try {
		const texts = await graphql(query, variables);
		return ids.flatMap((id, index) => {
			const content = Buffer.from(texts.repository?.[`b${index}`]?.text ?? "");
			return blobIdOf(content) === id ? [[id, content]] : [];
		});
	} catch (error) {
		if (error instanceof ApiError) return [];
		throw error;
	}
}
async function readBlob({ octokit, repository }, id) {
	const { data } = await octokit.git.getBlob({
		...repository,
		file_sha: id
	});
	const content = Buffer.from(data.content, data.encoding === "base64" ? "base64" : "utf8");
	if (content.length < (data.size ?? 0)) throw new Error("GitHub sent only a part of it");
	return content;
}
// src/github/compare.ts
const MOST_HISTORY_PAGES = 10;
const PAGE_SIZE = 100;
const NO_DIFFS = new Map();
async function diffsOfPull({ octokit, repository }, number) {
	const query = {
		...repository,
		pull_number: number,
		per_page: PAGE_SIZE
	};
	return diffsOf(await unless(["invalid"], octokit.paginate(octokit.pulls.listFiles, query)));
}
async function compare(client, base, head) {
	const { octokit, repository } = client;
	const request = octokit.repos.compareCommitsWithBasehead({
		...repository,
		basehead: `${base}...${head}`
	});
	const comparison = await unlessMissing(request);
	if (comparison) return {
		mergeBase: comparison.data.merge_base_commit.sha,
		diffs: diffsOf(comparison.data.files)
	};
	const mergeBase = await unlessMissing(commonCommit(client, base, head));
	return mergeBase === void 0 ? void 0 : {
		mergeBase,
		diffs: NO_DIFFS
	};
}
async function commonCommit({ octokit, repository }, base, head) {
	const histories = [base, head].map((sha) => ({
		sha,
		commits: new Set()
	}));
	for (let page = 1; page <= MOST_HISTORY_PAGES; page++) {
		for (const { sha, commits } of histories) {
			if (commits.size < (page - 1) * PAGE_SIZE) continue;
			const { data } = await octokit.repos.listCommits({
				...repository,
				sha,
				page,
				per_page: PAGE_SIZE
			});
			for (const commit of data) commits.add(commit.sha);
		}
		const [ofBase, ofHead] = histories.map(({ commits }) => commits);
		const common = [...ofHead ?? []].find((sha) => ofBase?.has(sha));
		if (common !== void 0) return common;
	}
}
function diffsOf(files = []) {
	const sourceOf = (file) => file.status === "renamed" ? file.previous_filename : void 0;
	return new Map(files.map((file) => [file.filename, {
		previousPath: sourceOf(file),
		patch: file.patch
	}]));
}
// src/github/test-merge.ts
async function landingOf(client, pull) {
	const merge = await mergeOfHead(client, pull, pull.merge) ?? await askForMerge(client, pull);
	const tip = await commitAt(client, pull.baseBranch && `heads/${pull.baseBranch}`);
	const isUnmergeable = merge === "unmergeable";
	const behind = (commits, since) => tip === void 0 || tip === since ? commits : {
		...commits,
		lag: {
			since,
			tip,
			isUnmergeable
		}
	};
	if (typeof merge === "object") {
		const since = tip === void 0 ? merge.base : await baseCommitIn(client, pull, merge.base, tip);
		if (since !== void 0) return behind(merge, since);
	}
	const base = (await compare(client, tip ?? pull.base, pull.head))?.mergeBase;
	if (base === void 0) throw new Error("GitHub has neither a test merge nor a merge base for this pull request");
	return behind({
		judged: pull.head,
		base
	}, base);
}
async function baseCommitIn(client, pull, base, tip) {
	const shared = base === tip ? tip : (await compare(client, base, tip))?.mergeBase;
	if (shared === base) return shared;
	return !pull.hasNewBase && shared === (await parentsOf(client, base))[1] ? shared : void 0;
}
async function askForMerge(client, pull) {
	const { data } = await client.octokit.pulls.get({
		...client.repository,
		pull_number: pull.number
	});
	if (data.head.sha !== pull.head) return void 0;
	if (data.mergeable === false || data.state === "closed") return "unmergeable";
	return mergeOfHead(client, pull, Object.hasOwn(data, "merge_commit_sha") ? data.merge_commit_sha : await commitAt(client, `pull/${pull.number}/merge`));
}
async function mergeOfHead(client, pull, sha) {
	if (!sha || sha === pull.head || sha === pull.base) return void 0;
	const parents = await parentsOf(client, sha);
	const base = parents.find((parent) => parent !== pull.head);
	return base !== void 0 && parents.includes(pull.head) ? {
		judged: sha,
		base
	} : void 0;
}
async function parentsOf({ octokit, repository }, sha) {
	return (await unlessMissing(octokit.git.getCommit({
		...repository,
		commit_sha: sha
	})))?.data.parents.map((parent) => parent.sha) ?? [];
}
async function commitAt({ octokit, repository }, ref) {
	return ref ? (await unlessMissing(octokit.git.getRef({
		...repository,
		ref
	})))?.data.object.sha : void 0;
}
// src/github/change.ts
async function readChange(client, trigger) {
	const { judged, base, lag, everySpec, diffs } = await commitsOf(client, trigger);
	const snapshots = new Map();
	const read = (commit) => remembered(snapshots, commit, () => readSnapshot(client, commit));
	return {
		head: await read(trigger.head),
		judged: await read(judged),
		base: base === void 0 ? void 0 : await read(base),
		lag: lag && {
			...lag,
			since: await read(lag.since),
			tip: await read(lag.tip)
		},
		everySpec,
		diffs,
		readBlobs: (entries) => readBlobs(client, entries)
	};
}
async function commitsOf(client, trigger) {
	const { head } = trigger;
	const everything = {
		judged: head,
		base: void 0,
		everySpec: true,
		diffs: NO_DIFFS
	};
	switch (trigger.kind) {
		case "pull-request": {
			const diffs = await diffsOfPull(client, trigger.number);
			return {
				...await landingOf(client, trigger),
				everySpec: false,
				diffs
			};
		}
		case "push": {
			const comparison = await compare(client, trigger.before, head);
			if (!comparison) return everything;
			const diffs = comparison.mergeBase === trigger.before ? comparison.diffs : NO_DIFFS;
			return {
				judged: head,
				base: trigger.before,
				everySpec: false,
				diffs
			};
		}
		case "merge-group":
		case "new-branch": {
			const comparison = await compare(client, trigger.baseBranch, head);
			if (!comparison) return everything;
			const { mergeBase: base, diffs } = comparison;
			return {
				judged: head,
				base,
				everySpec: trigger.kind === "new-branch",
				diffs
			};
		}
		case "repository": return everything;
	}
}
async function readSnapshot(client, commit) {
	const { octokit, repository } = client;
	const treeOf = async () => (await octokit.git.getCommit({
		...repository,
		commit_sha: commit
	})).data.tree.sha;
	const entries = await unlessMissing(readTree(client, commit, "")) ?? await readTree(client, await treeOf(), "");
	return {
		commit,
		entries: new Map(entries)
	};
}
async function readTree(client, sha, prefix) {
	const { octokit, repository } = client;
	const whole = await octokit.git.getTree({
		...repository,
		tree_sha: sha,
		recursive: "1"
	});
	const { data } = whole.data.truncated ? await octokit.git.getTree({
		...repository,
		tree_sha: sha
	}) : whole;
	if (data.truncated) throw new Error(`GitHub lists only a part of ${prefix || "the top folder"}`);
	const parts = [];
	for (const { path, type, mode, sha: id, size } of data.tree) if (type !== "tree") parts.push([[prefix + path, {
		kind: entryKindOf(mode),
		id,
		size
	}]]);
	else if (whole.data.truncated) parts.push(await readTree(client, id, `${prefix}${path}/`));
	return parts.flat();
}
// src/review/annotations.ts
function annotationsOf(review) {
	const { lines, policy } = review;
	const annotate = (level, title, message, ...places) => {
		const onHead = places.map((place) => lines.onHead(place)).find(Boolean);
		return {
			level,
			title,
			message: clip(message),
			place: onHead ?? topOf(places[0]?.path ?? "")
		};
	};
	const ofOpinion = (it) => annotate(opinionBlocks(it, policy) ? "error" : "warning", "Model opinion", describeOpinion(it), it.sides[0].place);
	const ofItem = ({ item }, level) => {
		const members = isDisagreement(item) ? membersOf(item).map(({ place }) => place) : [];
		const changed = members.findLast((place) => lines.isChanged(place));
		return annotate(level, `EARS ${item.kind}`, describe(item), changed ?? item.place, ...members);
	};
	const unchecked = policy.failOn === "none" ? "warning" : "error";
	const items = reportedIn(review);
	const blocking = items.filter((it) => blocks$1(it, policy)).sort((a, b) => Number(b.isNew) - Number(a.isNew));
	const raised = items.filter((it) => it.isNew && isDisagreement(it.item) && !blocks$1(it, policy));
	return [
		...mistakesOf(review).map((mistake) => annotate(unchecked, "Could not check", mistake.message, placeOf(mistake))),
		...stopsOf(review).map(({ path, words }) => annotate(unchecked, "Could not check", words, topOf(path))),
		...blocking.map((it) => ofItem(it, "error")),
		...(review.modelReading?.opinions ?? []).map(ofOpinion),
		...raised.map((it) => ofItem(it, "warning"))
	];
}
function topOf(path) {
	return {
		path,
		line: 1,
		endLine: 1
	};
}
// src/analysis/evidence/decisions.ts
const MOST_DECISIONS = 5;
function decisionsOf(conflicts) {
	const firstCopies = new Map();
	const positions = new Map();
	conflicts.forEach(({ members }, position) => {
		for (const member of members) {
			const where = `${member.place.path}:${member.place.line}:${member.origin.start}`;
			const first = remembered(firstCopies, where, () => member);
			append(positions, first, position);
		}
	});
	const decisions = new Map();
	for (const [requirement, its] of positions) {
		if (its.length < 2) continue;
		const known = decisions.get(its.join());
		if (known) known.requirements.push(requirement);
		else decisions.set(its.join(), {
			requirements: [requirement],
			conflicts: its.flatMap((i) => conflicts[i] ?? [])
		});
	}
	return [...decisions.values()].sort((a, b) => b.conflicts.length - a.conflicts.length).slice(0, MOST_DECISIONS);
}
// src/review/summary-outline.ts
const MOST_IDS = 12;
const LIMITS_OF_PLAIN_ENGLISH = "That is no proof: in plain English, rules are compared by their words, numbers and opposites, so a clash that takes knowledge of the product is missed.";
const LIMITS_OF_A_MODEL = "That is no proof: a language model read the plain English, and it can miss a clash.";
function outlineOf(review) {
	const { revisions, results, change, policy, settingsRemarks, modelReading } = review;
	const analyses = analysesIn(results);
	const reported = new Set(reportedIn(review));
	const findings = review.findings.filter(({ isNew }) => isNew);
	const warnings = review.warnings.filter(({ isNew }) => isNew);
	const isOutdated = ({ item }) => !!change.base && item.kind === "evidence" && item.status === "stale";
	const old = [...review.findings, ...review.warnings].filter(({ isNew }) => !isNew);
	const oldBlockers = new Set(old.filter((it) => reported.has(it) && blocks$1(it, policy)));
	const harmless = old.filter((it) => !oldBlockers.has(it));
	const fixed = review.fixed.map(({ item }) => ({
		at: item.place.path,
		words: () => describe(item)
	}));
	const guarantees = review.guarantees.map((it) => ({
		at: it.now.place,
		words: () => describeGuaranteeChange(it)
	}));
	const related = review.related.map(({ rule, related }) => ({
		...said(rule.place, inContext(rule)),
		related
	}));
	return [
		{
			title: "Could not check",
			points: uncheckedPoints(review)
		},
		{
			title: "Decide these first",
			points: decisionPoints([...findings, ...oldBlockers])
		},
		{
			title: change.base ? "New" : "Findings",
			points: findings.map(pointOf)
		},
		{
			title: "Questions",
			points: questionPoints(warnings.filter((it) => reported.has(it)))
		},
		{
			title: "Opinions of a language model",
			points: modelReading?.opinions.map(opinionPoint) ?? []
		},
		{
			title: "Opinions that a note settles",
			points: modelReading?.settled.map(opinionPoint) ?? []
		},
		{
			title: "Already there",
			points: [...oldBlockers].map(pointOf)
		},
		{
			title: "Fixed",
			points: fixed,
			tone: "past"
		},
		{
			title: "Guarantees",
			points: guarantees
		},
		{
			title: "Needs confirming again",
			points: warnings.filter(isOutdated).map(pointOf)
		},
		{
			title: "Loosens the check",
			points: looseningPoints(review)
		},
		{
			title: "Settings",
			points: settingsRemarks.notice ? [said(SETTINGS_PATH, settingsRemarks.notice)] : []
		},
		{
			title: "Judged by their words, not exactly",
			points: revisions.flatMap(inexactPoints)
		},
		{
			title: "Changes in behaviour",
			points: revisions.flatMap(behaviourPoints)
		},
		{
			title: "Warnings",
			points: warnings.filter((it) => !reported.has(it) && !isOutdated(it)).map(pointOf)
		},
		{
			title: "Related rules, which may be worth a look",
			points: modelReading ? [] : related,
			tone: "background"
		},
		{
			title: oldTitleOf(harmless, review),
			points: harmless.map(pointOf),
			tone: "old"
		},
		{
			title: "What was read",
			points: readingPoints(analyses, review.neighbours),
			tone: "background"
		}
	].filter(({ points }) => points.length > 0);
}
function consequenceOf(review, { state, passes }, setting) {
	const { failOn } = review.policy;
	if (state === "clean" || state === "tolerated") {
		const isLetThrough = review.findings.some(({ isNew }) => isNew);
		const limits = readsPlainEnglish(review) && (review.modelReading ? LIMITS_OF_A_MODEL : LIMITS_OF_PLAIN_ENGLISH);
		return paragraph(limits, isLetThrough && `What is listed here does not block, because of ${setting("fail-on")}.`);
	}
	if (failOn === "none") return `This is advice only, because of ${setting("fail-on", "none")}.`;
	if (state === "unchecked") return "What could not be checked may hide a conflict, so the check fails.";
	if (passes) {
		if (!((review.modelReading?.opinions.length ?? 0) > 0) && !reportedIn(review).some(({ item, isNew }) => isNew && isDisagreement(item))) return "The check passes, but text that was not read may hide a conflict.";
		return review.findings.some(({ item, isNew }) => isNew && item.kind === "conflict") ? `The check passes, because ${setting("fail-on")} lets conflicts through.` : "The check passes. These rules may disagree, and it takes a person to tell.";
	}
	if (!failsOnlyOnOldFindings(review)) return "The check fails until that is done.";
	return `The check fails only on findings that were already there. With ${setting("only-new", "true")}, it would pass.`;
}
function coverageOf({ results, siblings, neighbours, change, modelReading }) {
	const specs = specsOf(analysesIn(results));
	const searched = siblings + neighbours.read.length;
	const own = specs.flatMap(ownRulesOf);
	const unread = specs.flatMap((spec) => unreadIn(spec).filter(({ place }) => place.path === spec.path));
	const leftOut = neighbours.unread.length;
	const merged = change.judged.commit === change.head.commit && change.judged.mergedWith === void 0 ? "" : ", as merged with the base branch";
	return paragraph(`Read ${counted(own.length, "requirement")} in ${counted(specs.length, "spec")} at ${change.head.commit.slice(0, 7)}${merged}.`, unread.length > 0 && `Could not read ${counted(unread.length, "other sentence")}.`, searched > 0 && `Also searched ${counted(searched, "other spec")} for a clash.`, leftOut > 0 && `Left out ${counted(leftOut, "unchanged spec")} that could not be read.`, modelReading && describeModelReading(modelReading));
}
function said(at, words) {
	return {
		at,
		words: () => words
	};
}
function pointOf({ item, spec }) {
	const at = item.place;
	if (item.kind === "question") return {
		at,
		words: () => describeToAuthor(item),
		related: [item.members[0]]
	};
	return {
		at,
		words: () => describe(item),
		about: isDisagreement(item) ? {
			disagreement: item,
			spec
		} : void 0
	};
}
function questionPoints(questions) {
	const byRule = new Map();
	for (const tracked of questions) {
		const rule = tracked.item.kind === "question" ? whereaboutsOf(tracked.item.members[1]) : tracked;
		const [first, point] = [byRule.get(rule), pointOf(tracked)];
		byRule.set(rule, first ? {
			...first,
			related: [...first.related ?? [], ...point.related ?? []]
		} : point);
	}
	return [...byRule.values()];
}
function opinionPoint(opinion) {
	const [{ place }, ...others] = opinion.sides;
	return {
		at: place,
		words: () => `${headlineOf(opinion)} ${situationOf(opinion)}`,
		related: others
	};
}
function oldTitleOf(old, review) {
	const findings = new Set(review.findings);
	const count = old.filter((it) => findings.has(it)).length;
	return `${[count > 0 && counted(count, "finding"), old.length > count && counted(old.length - count, "warning")].filter(Boolean).join(" and ")} ${old.length === 1 ? "was" : "were"} already there`;
}
function decisionPoints(findings) {
	const conflicts = findings.flatMap(({ item }) => item.kind === "conflict" ? item : []);
	return decisionsOf(conflicts).map((decision) => ({
		at: decision.requirements[0].place,
		words: () => describeDecision(decision, conflicts.length)
	}));
}
function readingPoints(analyses, { unread }) {
	return [...(analyses.length === 1 && analyses.every(({ spec }) => isExactSpec(spec)) ? [] : analyses).map((analysis) => ({
		at: analysis.spec.path,
		words: () => describeReading(analysis)
	})), ...unread.map((path) => said(path, "This unchanged spec could not be read, so the change was not held against it."))];
}
function uncheckedPoints(review) {
	const unseen = `What the base branch has changed here was not checked against this pull request, because ${review.change.lag?.isUnmergeable ? "the pull request cannot be merged as it stands." : "both have changed the same file. Update the branch."}`;
	return [
		...mistakesOf(review).map((mistake) => said(placeOf(mistake), mistake.message)),
		...stopsOf(review).map(({ path, words }) => said(path, words)),
		...review.unseen.map((path) => said(path, unseen)),
		...(review.modelReading?.unread ?? []).map(({ place, reason }) => said(place, describeUnread(reason)))
	];
}
function looseningPoints({ loosenings, settingsRemarks }) {
	const distinct = new Map(loosenings.map((it) => [JSON.stringify(it.at) + it.words.replace(/^\S+#/, ""), it]));
	return [...settingsRemarks.loosenings.map((words) => said(SETTINGS_PATH, words)), ...[...distinct.values()].map(({ at, words }) => said(at, words))];
}
function inexactPoints(revision) {
	if (revision.after.declarations.every(isInferred)) return [];
	return writtenIn(revision).flatMap((rule) => {
		const undeclared = namesOf([rule]).flatMap((of) => isInferred(of) ? quoted(nameText(of)) : []);
		const words = `${rule.id} has undeclared words: ${listText(undeclared, "and")}.`;
		return undeclared.length > 0 ? said(rule.place, words) : [];
	});
}
function overridesIn(spec) {
	return (spec ? ownRulesOf(spec) : []).flatMap((rule) => referencesUnder(rule).map(({ reference }) => `${rule.id} now overrides ${reference}.`));
}
function behaviourPoints({ before, after, diff, regrouping }) {
	const { path } = after;
	const earlier = new Set(overridesIn(before));
	const overrides = overridesIn(after).filter((it) => !earlier.has(it));
	if (diff === "added") return [said(path, paragraph("This spec is new.", ...overrides))];
	if (diff === "time-limit") return [said(path, "The time limit was reached before the two versions were compared.")];
	if (diff === "no-earlier-version") return [said(path, "The earlier version could not be read, so every finding counts as new.")];
	const moves = regrouping && `Lines move between ${listText([...regrouping.traders], "and")}.`;
	const edits = editsText(diff);
	const outcome = overrides.join(" ") || (diff.equivalent ? "The behaviour is the same." : edits === "" && "The behaviour differs.");
	return [
		said(path, paragraph(moves, edits, outcome)),
		...diff.nowForbidden.filter(isTelling).map((change) => ({
			at: path,
			words: () => describeForbidden(change)
		})),
		...diff.nowAllowed.filter(isTelling).map((change) => ({
			at: path,
			words: () => describeAllowed(change)
		}))
	];
}
function isTelling({ by }) {
	return !("sentence" in by ? namesOf([by]) : [by]).some(isInferred);
}
function editsText({ added, removed, changed, reworded }) {
	const edit = (verb, statements) => {
		const ids = statements.map(({ id }) => id);
		const isListed = ids.length <= MOST_IDS && !statements.some(isNameless);
		return ids.length > 0 && `${verb} ${isListed ? listText(ids, "and") : counted(ids.length, "rule")}.`;
	};
	const afterOf = ({ after }) => after;
	const revisions = [edit("Changes the meaning of", changed.map(afterOf)), edit("Rewords", reworded.map(afterOf))];
	return paragraph(edit("Adds", added), edit("Removes", removed), ...revisions);
}
// src/review/render/summary.ts
const COMMENT_BYTES = 6e4;
const JOB_SUMMARY_BYTES = 4e5;
const FRAME_BYTES = 4e3;
const BYTES_A_TURN = 600;
const SHARE_OF_DIAGRAMS = .2;
const POINTS_IN_VIEW = 8;
const MOST_EXPLANATIONS = 25;
function summaryText(review, verdict, { name, links, bytes, helpUrl }) {
	const sections = outlineOf(review);
	const diagrams = lifeCyclesText(review.lifeCycles, bytes * SHARE_OF_DIAGRAMS);
	const audience = {
		links,
		questionsBlock: failsOnQuestions(review.policy)
	};
	const shown = fit(sections, bytes - FRAME_BYTES - Buffer.byteLength(diagrams), audience);
	const setting = (input, value) => code(value === void 0 ? input : `${input}: ${value}`);
	const help = helpUrl === void 0 ? "" : ` ${link("The bot commented. What now?", helpUrl)}`;
	return blocks(headingOf(name, verdict), consequenceOf(review, verdict, setting), ...sections.map((section) => sectionText(section, shown.get(section) ?? [])), diagrams, concernsSpecs(review) && `<sub>${text(coverageOf(review))}${help}</sub>`);
}
function failureText(name, verdict, reason, remedy) {
	const consequence = verdict.passes ? `This is advice only, because of ${code("fail-on: none")}.` : "The check fails.";
	return blocks(headingOf(name, verdict), prose(reason), `No spec was checked. ${consequence} ${remedy}`);
}
function headingOf(name, { state, passes, title }) {
	return `### ${state === "clean" || state === "tolerated" ? "✅" : passes ? "⚠️" : "❌"} ${prose(name)}: ${title}`;
}
function fit(sections, bytes, audience) {
	let room = bytes;
	const take = (markdown) => {
		const size = Buffer.byteLength(bullets([markdown])) + 1;
		const fits = size <= room;
		if (fits) room -= size;
		return fits;
	};
	const lists = sections.map((section) => ({
		section,
		shown: [],
		rest: distinctPoints(section, audience)
	}));
	const growing = new Set(lists);
	for (let turn = 0; turn < bytes / BYTES_A_TURN; turn++) for (const list of growing) {
		const next = list.rest.next();
		if (!next.done && take(next.value.markdown)) list.shown.push(next.value);
		else growing.delete(list);
	}
	let explained = 0;
	for (const item of lists.flatMap(({ shown }) => shown)) {
		const disagreement = item.point.about?.disagreement;
		if (!disagreement || explained++ >= MOST_EXPLANATIONS) continue;
		const viewpoint = {
			...audience,
			path: disagreement.place.path
		};
		const more = `\n${details("Example and options", explanationOf(disagreement, viewpoint))}\n`;
		if (take(more)) item.markdown += more;
	}
	return new Map(lists.map(({ section, shown }) => [section, shown.map(({ markdown }) => markdown)]));
}
function* distinctPoints(section, { links }) {
	const seen = new Set();
	for (const point of section.points) {
		const markdown = pointText(point, section, links);
		if (!seen.has(markdown)) yield {
			point,
			markdown
		};
		seen.add(markdown);
	}
}
function pointText({ at, words, related = [] }, { tone }, links) {
	const stroke = tone === "past" ? "~~" : "";
	const [where, path] = typeof at === "string" ? [fileName(at), at] : [links.to(at), at.path];
	const others = related.map((rule) => `${links.to(rule.place, path)}: ${prose(inContext(rule))}`);
	return `${where}: ${stroke}${prose(words())}${stroke}\n${bullets(others)}`.trimEnd();
}
function sectionText({ title, points, tone }, items) {
	const cut = points.length - items.length;
	const cutText = cut > 0 && `Not shown here: ${cut} more.`;
	if (tone === "old" || tone === "background") return details(title, blocks(bullets(items), cutText));
	const folded = items.slice(POINTS_IN_VIEW);
	return blocks(`**${title}**${points.length > POINTS_IN_VIEW ? ` (${points.length})` : ""}`, bullets(items.slice(0, POINTS_IN_VIEW)), folded.length > 0 && details(`The next ${folded.length}`, bullets(folded)), cutText);
}
// src/explain/json.ts
function fileJson(result) {
	if (result.kind === "analysed") return lintReport(result.analysis);
	const { mistakes, path, partial } = result;
	return {
		...errorReport(mistakes),
		spec: path,
		...partial && { conflicts: lintReport(partial).conflicts }
	};
}
function lintReport({ spec, findings, warnings, guarantees = [], stopped }) {
	const lists = FINDING_KINDS.map((kind) => {
		const isOfKind = (item) => item.kind === kind;
		const results = {
			findings: findings.filter(isOfKind),
			warnings: warnings.filter(isOfKind)
		};
		return checkOf(kind).json({
			spec,
			guarantees,
			...results
		});
	});
	const head = {
		ok: findings.length === 0 && !stopped,
		spec: spec.path
	};
	return Object.assign(head, ...lists, {
		warnings: warnings.filter(({ kind }) => !checkOf(kind).ownsWarnings).map((it) => warningEntry(it, spec.path)),
		complete: !stopped,
		read: {
			requirements: spec.requirements.length,
			unread: unreadIn(spec).length,
			inferred: spec.inferred
		}
	});
}
function warningEntry(warning, home) {
	const entry = {
		kind: warning.kind,
		...located(warning.place, home),
		text: describe(warning)
	};
	if (!isDisagreement(warning)) return entry;
	return {
		...entry,
		requirements: membersOf(warning).map((member) => requirementEntry(member, home))
	};
}
function errorReport(mistakes, fallback = "") {
	const errors = mistakes.map(({ path, line, column, message, mends }) => {
		const entry = {
			path,
			line,
			column,
			message
		};
		return mends ? {
			...entry,
			mends: mends.map(({ name, edit }) => ({
				name,
				edit
			}))
		} : entry;
	});
	const [first] = errors;
	return {
		ok: false,
		error: first ? `${first.path}:${first.line}: ${first.message}` : fallback,
		errors
	};
}
// src/review/report.ts
function reportOf(review, verdict) {
	const { change, policy, findings, fixed, results, modelReading } = review;
	const { commit: judged, mergedWith } = change.judged;
	const judgedJson = (it) => ({
		...trackedJson(it),
		new: it.isNew,
		blocks: blocks$1(it, policy)
	});
	const opinions = (modelReading?.opinions ?? []).map((opinion) => {
		const entry = opinionEntry(opinion);
		const ids = entry.requirements?.map(({ id }) => id);
		return {
			...entry,
			path: opinion.sides[0].place.path,
			ids,
			new: true,
			blocks: opinionBlocks(opinion, policy)
		};
	});
	return {
		...verdictJson(verdict),
		commits: {
			head: change.head.commit,
			base: change.base?.commit ?? null,
			judged,
			mergedWith
		},
		findings: findings.map(judgedJson),
		questions: [...review.warnings.filter(({ item }) => isDisagreement(item)).map(judgedJson), ...opinions],
		fixed: fixed.map(trackedJson),
		files: results.map(fileJson).map((file) => modelReading ? withOpinions(file, modelReading) : file),
		opinions: modelReading && modelReadingJson(modelReading)
	};
}
function failureReport(verdict, error) {
	return {
		...verdictJson(verdict),
		error,
		findings: [],
		questions: [],
		fixed: [],
		files: []
	};
}
function verdictJson({ lintExitCode, passes, conclusion, title }) {
	return {
		ok: lintExitCode === 0,
		passes,
		conclusion,
		title
	};
}
function trackedJson({ item }) {
	const { path, line } = item.place;
	return {
		kind: item.kind,
		path,
		line,
		ids: membersOf(item).map(({ id }) => id),
		text: describe(item)
	};
}
// src/review/settings-choice.ts
const WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/;
async function chooseSettings(change, overrides, stage) {
	const { paths, renames } = fileChangesOf(change);
	const isEdited = SETTINGS_NAMES.some((path) => paths.has(path));
	const base = newestBaseOf(change);
	const before = base && await readIn(base, change);
	const after = isEdited ? await readIn(change.judged, change) : before;
	if (after && !after.ok) throw new BadInput([after.mistake]);
	const own = {
		...DEFAULT_SETTINGS,
		...after?.settings
	};
	const byOwn = {
		settings: {
			...own,
			...overrides
		},
		loosenings: []
	};
	if (!base || !isEdited) return byOwn;
	const because = (reason) => stage === "proposed" ? `This change is judged by its own settings, because ${reason}.` : void 0;
	if (before && !before.ok) return {
		...byOwn,
		notice: because(`the base's file has a mistake on line ${before.mistake.line}`)
	};
	const earlier = {
		...DEFAULT_SETTINGS,
		...before?.settings
	};
	const loosenings = looseningsBetween(earlier, own, change.judged);
	const addsWorkflow = [...paths].some((it) => WORKFLOW.test(it) && !change.base?.entries.has(it) && !renames.has(it));
	if (stage === "landed" || !before && addsWorkflow) return {
		...byOwn,
		loosenings,
		notice: because("the base has none and it adds a workflow")
	};
	const notice = "The edit to this file takes effect once it is merged. This change is judged as the base says.";
	return {
		settings: {
			...earlier,
			...overrides
		},
		loosenings,
		notice
	};
}
function newestBaseOf({ base, lag }) {
	return SETTINGS_NAMES.some((path) => lag?.tip.entries.get(path)?.id !== lag?.since.entries.get(path)?.id) ? lag?.tip : base;
}
async function readIn(snapshot, change) {
	const path = SETTINGS_NAMES.find((name) => snapshot.entries.has(name));
	if (path === void 0) return void 0;
	const contents = new Contents(change, (it) => it === path);
	await contents.load([snapshot, [path]]);
	const content = contents.get(snapshot, path);
	if (content instanceof Uint8Array) return (await import("./chunks/settings-file.js")).readSettingsFile(content, path);
	if (content instanceof FailedRead) throw new Error(`${path} could not be fetched: ${content.message}`);
	return {
		ok: false,
		mistake: mistakeAbout(path, `This file cannot be read: ${content?.message ?? ""}.`)
	};
}
function looseningsBetween(before, after, { entries }) {
	const [was, now] = [policyOf(before), policyOf(after)];
	const lost = [...[...entries.keys(), ...before.paths].filter((path) => was.isSpec(path) && !now.isSpec(path)), ...after.paths.filter((glob) => glob.startsWith("!") && !before.paths.includes(glob)).map((glob) => glob.slice(1))];
	const kinds = was.failOn === "none" ? [] : [...was.failOn];
	const dropped = new Set(kinds.filter((kind) => now.failOn === "none" || !now.failOn.has(kind)).map(failOnWordOf));
	const fewerKinds = now.failOn === "none" ? "becomes none, so nothing fails the check" : `no longer has ${listText([...dropped], "or")}`;
	const isOnlyNewNow = now.onlyNew && !was.onlyNew;
	return [
		lost.length > 0 && `"paths" no longer covers ${listText([...new Set(lost)], "or")}.`,
		dropped.size > 0 && `"fail-on" ${fewerKinds}.`,
		isOnlyNewNow && "\"only-new\" is turned on, so findings that are already there no longer fail the check."
	].filter((words) => words !== false);
}
// src/review/tool-layouts.ts
const MOST_FILES_NAMED = 3;
const LAYOUTS = [
	{
		tool: "Kiro",
		marker: ".kiro",
		specs: ".kiro/specs/**/{requirements,bugfix}.md"
	},
	{
		tool: "OpenSpec",
		marker: "openspec",
		specs: "openspec/{specs,changes}/**/spec.md"
	},
	{
		tool: "Spec Kit",
		marker: ".specify",
		specs: "specs/**/spec.md"
	}
];
function pathsLinesFor(paths) {
	const lines = new Map();
	for (const path of paths) for (const { tool, marker, specs } of LAYOUTS) {
		const at = `/${path}`.indexOf(`/${marker}/`);
		if (at < 0) continue;
		const glob = path.slice(0, at).replace(/[^\w./-]/gu, "?") + specs;
		lines.set(glob, {
			tool,
			glob
		});
	}
	return [...lines.values()].sort((a, b) => a.glob < b.glob ? -1 : 1);
}
function pathsInput(globs) {
	return ["paths: |", ...globs.map((glob) => `  ${glob}`)];
}
function pathsHint(change, globs, home) {
	const isSpec = parsePaths(globs.join("\n"));
	const { entries } = change.judged;
	const outside = [...fileChangesOf(change).paths].filter((path) => entries.has(path) && /\.md$/i.test(path) && !isSpec(path));
	if (outside.length === 0) return void 0;
	const lacking = pathsLinesFor(entries.keys()).map((line) => ({
		...line,
		files: outside.filter(parsePaths([...globs, line.glob].join("\n")))
	})).filter(({ files }) => files.length > 0);
	if (lacking.length === 0) return void 0;
	const files = [...new Set(lacking.flatMap((line) => line.files))];
	const tools = listText([...new Set(lacking.map(({ tool }) => tool))], "and");
	const named = files.slice(0, MOST_FILES_NAMED).map(fileName).join(", ") + (files.length > MOST_FILES_NAMED ? ", …" : "");
	return blocks(`**Not checked: ${counted(files.length, `changed ${tools} spec`)} outside \`paths\`** (${named}).`, `To check such files, put this in ${home}. The last ${lacking.length > 1 ? `${lacking.length} lines are` : "line is"} new.`, fence(pathsInput([...globs, ...lacking.map(({ glob }) => glob)]).join("\n"), "yaml"));
}
// src/action/result.ts
async function resultOf(run) {
	const { client, trigger, inputs } = run;
	let settings = {
		...DEFAULT_SETTINGS,
		...inputs.settings
	};
	try {
		const change = await readChange(client, trigger);
		const stage = trigger.kind === "pull-request" || trigger.kind === "merge-group" ? "proposed" : "landed";
		const choice = await chooseSettings(change, inputs.settings, stage);
		settings = choice.settings;
		const limits = { timeLimitSeconds: settings["time-limit"] };
		if (trigger.kind === "pull-request") requireModelFor(settings, inputs, trigger);
		const review = await reviewChange(change, policyOf(settings), limits, choice);
		if (trigger.kind !== "pull-request" || !inputs.assist.asksOpinion) return reviewed(run, settings, {
			review,
			memory: ""
		});
		const { readWithMemory } = await import("./chunks/opinions2.js");
		return reviewed(run, settings, await readWithMemory({
			...run,
			trigger
		}, review));
	} catch (error) {
		return notReviewed(error, settings, inputs);
	}
}
var WrongInput = class extends Error {};
function requireModelFor(settings, { assist, comment }, { hasSecrets }) {
	if (!failsOnOpinions(policyOf(settings))) return;
	const needs = (what) => new WrongInput(`"fail-on" has opinions, which needs ${what}.`);
	if (!assist.asksOpinion || !assist.provider && hasSecrets) throw needs("\"ask-model: true\", with \"anthropic-api-key\" or \"model-url\"");
	if (!comment) throw needs("\"comment: true\", since the answers of the model are kept in the summary comment");
}
function reviewed({ trigger, inputs, repositoryUrl }, settings, { review, memory }) {
	const { findings, results, lines } = review;
	const verdict = landingVerdictOf(review);
	const name = displayNameOf(inputs);
	const scope = scopeOf(inputs.checkName);
	const links = linksInto(repositoryUrl, lines);
	const helpUrl = helpUrlOf(process.env, repositoryUrl, trigger.head);
	const summaryIn = (bytes) => summaryText(review, verdict, {
		name,
		links,
		helpUrl,
		bytes
	});
	const home = inputs.settings.paths ? "the workflow" : code(SETTINGS_PATH);
	const hint = failsOnlyOnOldFindings(review) ? " All that blocks was already there: \"only-new: true\" would pass." : "";
	return {
		review,
		settings,
		verdict,
		message: `${verdict.title}.${hint}`,
		counts: {
			conflicts: countConflicts(findings),
			findings: findings.length,
			files: results.length
		},
		annotations: annotationsOf(review),
		comments: {
			scope,
			plan: (threads) => planThreads(review, threads, {
				scope,
				links,
				maxComments: settings["max-comments"]
			}),
			reviewBody: `${prose(name)} read this commit. Its summary comment has the current verdict.`,
			summary: summaryIn(COMMENT_BYTES - (review.modelReading ? MEMORY_BYTES : 0)),
			memory,
			mayPostSummary: concernsSpecs(review) || review.settingsRemarks.loosenings.length > 0
		},
		jobSummary: blocks(summaryIn(JOB_SUMMARY_BYTES), pathsHint(review.change, settings.paths, home)),
		report: () => reportOf(review, verdict),
		sarif: async () => sarifLog(trigger.kind === "pull-request" ? results : await lintEverySpec(review))
	};
}
function notReviewed(error, settings, inputs) {
	const verdict = failure(policyOf(settings));
	const hint = faultOf(error) === "forbidden" ? " The token needs \"contents: read\" and \"pull-requests: read\"." : "";
	const reason = `${messageOf(error).replace(/\.?$/, ".")}${hint}`;
	const atFault = error instanceof BadInput ? "settings file" : error instanceof WrongInput && "workflow";
	const remedy = atFault ? `Correct the ${atFault}.` : "Run the job again to retry.";
	const summary = failureText(displayNameOf(inputs), verdict, reason, remedy);
	return {
		review: void 0,
		settings,
		verdict,
		message: `${verdict.title}. ${reason}`,
		counts: {
			conflicts: 0,
			findings: 0,
			files: 0
		},
		annotations: error instanceof BadInput ? error.mistakes.map(settingAnnotation) : [],
		comments: {
			scope: scopeOf(inputs.checkName),
			plan: void 0,
			reviewBody: "",
			summary,
			mayPostSummary: false
		},
		jobSummary: summary,
		report: () => failureReport(verdict, reason),
		sarif: void 0
	};
}
function settingAnnotation(mistake) {
	return {
		level: "error",
		title: "Wrong setting",
		message: clip(mistake.message),
		place: placeOf(mistake)
	};
}
function displayNameOf({ checkName }) {
	return checkName === "" ? DEFAULT_CHECK_NAME : checkName;
}
// src/common/v8-flags.ts
const SHORT_RUN_FLAGS = "--max-inlined-bytecode-size=30 --wasm-tiering-budget=2000000000";
// node_modules/@actions/github/lib/github.js
const context = new Context();
// src/github/event.ts
const NO_COMMIT = /^0+$/;
function currentRun() {
	const { owner, repo } = context.repo;
	const apiUrl = urlFrom("GITHUB_API_URL") ?? "https://api.github.com";
	const graphqlUrl = urlFrom("GITHUB_GRAPHQL_URL") ?? `${apiUrl.replace(/\/v3$/, "")}/graphql`;
	const repositoryUrl = `${urlFrom("GITHUB_SERVER_URL") ?? "https://github.com"}/${owner}/${repo}`;
	return {
		trigger: triggerOf(context.payload),
		owner,
		repo,
		apiUrl,
		graphqlUrl,
		repositoryUrl
	};
}
function urlFrom(variable) {
	const url = process.env[variable];
	return url ? url.replace(/\/$/, "") : void 0;
}
function triggerOf(payload) {
	const { changes, pull_request: pull, merge_group: group, repository, before, after } = payload;
	switch (context.eventName) {
		case "pull_request":
		case "pull_request_target": {
			const { number, head, base } = required(pull, "pull_request");
			return {
				kind: "pull-request",
				number,
				head: required(head?.sha, "pull_request.head.sha"),
				base: required(base?.sha, "pull_request.base.sha"),
				baseBranch: base?.ref,
				hasNewBase: changes?.base !== void 0,
				hasSecrets: head?.repo?.full_name === `${context.repo.owner}/${context.repo.repo}` && context.actor !== "dependabot[bot]",
				merge: context.eventName === "pull_request" ? context.sha : void 0
			};
		}
		case "merge_group": return {
			kind: "merge-group",
			head: required(group?.head_sha, "merge_group.head_sha"),
			baseBranch: required(group?.base_ref ?? group?.base_sha, "merge_group.base_ref").replace(/^refs\/heads\//, "")
		};
		case "push": {
			if (NO_COMMIT.test(after ?? "")) return void 0;
			const head = required(process.env.GITHUB_REF?.startsWith("refs/tags/") ? context.sha : after ?? context.sha, "after");
			if (before && !NO_COMMIT.test(before)) return {
				kind: "push",
				head,
				before
			};
			const defaultBranch = repository?.default_branch;
			if (!defaultBranch || context.ref === `refs/heads/${defaultBranch}`) return {
				kind: "repository",
				head
			};
			return {
				kind: "new-branch",
				head,
				baseBranch: defaultBranch
			};
		}
		default: return {
			kind: "repository",
			head: required(context.sha, "GITHUB_SHA")
		};
	}
}
function required(value, name) {
	if (!value) throw new Error(`the event has no ${name}`);
	return value;
}
// src/action.ts
async function main() {
	const inputs = readInputs(process.env);
	const { trigger, repositoryUrl, ...address } = currentRun();
	if (!trigger) passDeletedBranch();
	else await carryOut({
		trigger,
		inputs,
		repositoryUrl,
		client: connect({
			...address,
			token: inputs.token
		})
	});
}
async function carryOut(run) {
	const result = await resultOf(run);
	const notices = [...await publishToJob(run, result), ...await publishToGitHub(run, result)];
	const advice = await publishAdvice(run, result);
	publishJobSummary([result.jobSummary, advice.summary], [...notices, ...advice.notices]);
	publishVerdict(result);
}
function passDeletedBranch() {
	setOutputs({
		"exit-code": 0,
		conflicts: 0,
		findings: 0,
		files: 0
	});
	log("info", "The push deleted a branch, so there is nothing to check.");
}
async function publishAdvice({ trigger, ...run }, { review, ...result }) {
	const none = (...notices) => ({
		summary: "",
		notices
	});
	if (trigger.kind !== "pull-request" || !review || !(run.inputs.assist.provider ?? review.modelReading)) return none();
	try {
		const { advise } = await import("./chunks/advise.js");
		return await advise({
			...run,
			trigger
		}, review, result);
	} catch (error) {
		return none(`Could not post the model's advice: ${messageOf(error)}`);
	}
}
setFlagsFromString(SHORT_RUN_FLAGS);
await main().catch((error) => {
	fail(messageOf(error));
	setOutputs({ "exit-code": 2 });
});
export {};
