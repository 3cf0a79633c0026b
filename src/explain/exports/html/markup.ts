// HTML in which whatever is interpolated is text, unless it was made here.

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
