// HTML in which whatever is interpolated is text, unless it was made here, and the small pieces that sections share.

import type { StoryWords } from '../../../checks/story.js'
import type { Statement } from '../../../model/spec.js'
import type { Tone } from '../../trial.js'
import { spansOf } from '../note-text.js'
import { contextOf } from './claims.js'
import type { Unchecked } from './unchecked.js'

export class Markup {
  readonly source: string

  constructor(source: string) {
    this.source = source
  }
}

export type Content = Markup | string | number | false | undefined | readonly Content[]

/** Control characters, and the marks that reorder what a reader sees. */
const UNPRINTABLE = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu

/** A template tag. Attribute values in the template must be in double quotes. */
export function html(template: TemplateStringsArray, ...values: readonly Content[]): Markup {
  return new Markup(template.map((literal, index) => literal + sourceOf(values[index])).join(''))
}

function sourceOf(content: Content): string {
  if (content === false || content === undefined) return ''
  if (content instanceof Markup) return content.source
  if (typeof content === 'object') return content.map(sourceOf).join('')
  return String(content)
    .replace(UNPRINTABLE, ' ')
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`)
}

/** A term, and what there is to say under it. */
export type Entry = readonly [string, readonly Content[]]

export function badge(tone: Tone, words: string): Markup {
  return html`<span class="badge ${tone}">${words}</span>`
}

export function heading(level: number, words: Content): Markup {
  return html`<h${level}>${words}</h${level}>`
}

/** Each item is something that the search can find. */
export function list(items: readonly Content[]): Content {
  return items.length > 0 && html`<ul>${items.map((item) => html`<li data-found>${item}</li>`)}</ul>`
}

/** A story as a numbered list. `say` links the ids in its words. */
export function storyList({ lead, steps, ending }: StoryWords, say: (words: string) => Content): Markup {
  const items = steps.map(({ number, text }) => html`<li value="${String(number)}">${say(text)}</li>`)
  return html`${say(lead)}${steps.length > 0 && html`<ol>${items}</ol>`}${ending !== undefined && say(ending)}`
}

export function folded(summary: string, body: Content): Markup {
  return html`<details><summary>${summary}</summary>${body}</details>`
}

export function entries(all: readonly Entry[]): Content {
  const given = all.filter(([, values]) => values.length > 0)
  const rows = given.map(([term, values]) => html`<dt>${term}</dt>${values.map((it) => html`<dd>${it}</dd>`)}`)
  return given.length > 0 && html`<dl class="entries">${rows}</dl>`
}

/** The author's own words, after whatever they are read under. */
export function sentenceOf(statement: Statement, sentence = statement.sentence): Markup {
  return html`${contextOf(statement).map((words) => html`<span class="context">${words}</span> `)}${sentence}`
}

/** What else the statement's item says. */
export function restOf(statement: Statement, { rests }: Unchecked): Content {
  const lines = rests.get(statement)?.map((text) => html`<p>${text}</p>`)
  return lines && html`<div class="unchecked">${badge('warn', 'Not checked')}${lines}</div>`
}

export function noteText(typed: string): Content {
  return spansOf(typed).map(({ text, address }) =>
    address === undefined ? text : html`<a href="${address}" rel="noreferrer">${text}</a>`,
  )
}
