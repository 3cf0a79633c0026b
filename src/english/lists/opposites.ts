// A line is one pair. The words on its left exclude those on its right, and both can be false.

/** Nobody would dispute that one thing cannot be done both ways at once. */
export const OPPOSITE_VERBS = `allow / prevent
  allow / deny, block
  show / hide
  enable / disable
  activate / deactivate
  accept, approve / reject, decline, deny, block
  grant / deny, revoke
  keep / delete, discard, clear, purge, invalidate, revoke, overwrite, rollback, reset
  store / discard
  generate, show, send / suppress
  pass / fail
  commit / rollback
  include / exclude
  lock / unlock
  expand / collapse
  increase, increment / decrease, decrement, reduce
  open / close
  start / stop
  continue / stop, abort, pause
  perform, run, execute / skip
  apply, honor, use / ignore
  mute / unmute
  connect / disconnect
  require / optional`

/** A thing is done one of these ways, or the other. They exclude each other wherever they stand. */
export const OPPOSITE_MANNERS = `ascending / descending
  synchronous, synchronously / asynchronous, asynchronously
  sensitive / insensitive
  uppercase / lowercase
  horizontal, horizontally / vertical, vertically
  clockwise / counterclockwise
  sequential, sequentially, serially / parallel, concurrently
  automatically / manually
  require / optional
  inclusive / exclusive`

/** A line lists values of which a thing has one at a time. Two rules that differ in one are about different cases. */
export const ALTERNATIVES = `true, false
  on, off
  yes, no
  up, down
  before, after
  above, below
  first, last
  first, second, third, subsequent
  next, previous
  newest, oldest
  latest, earliest
  highest, lowest
  high, medium, low
  higher, lower, equal
  largest, smallest
  larger, smaller
  longest, shortest
  most, least
  more, fewer
  top, bottom
  left, right, center
  front, back
  inside, outside
  light, dark
  day, night
  daily, weekly, monthly, quarterly, yearly, annual, hourly
  online, offline
  public, private
  local, remote, global
  internal, external
  absolute, relative
  positive, negative
  minimum, maximum
  permanent, temporary
  soft, hard
  automatic, manual
  new, existing
  same, different
  same, new
  identical, differing
  exceed, fit
  match, differ
  equal, differ
  own, other
  single, multiple
  empty, full
  partial, reduced, limited, full
  partial, entire
  present, absent, missing
  exist, missing
  succeed, fail
  successfully, fail
  pass, fail
  confirm, cancel, decline
  accept, reject
  approve, reject
  enable, disable
  open, close
  start, stop, end, pause
  show, hide
  visible, hidden
  expand, collapse
  login, logout, signup
  startup, shutdown
  import, export
  upload, download
  input, output
  read, write
  create, update, delete
  add, delete
  buy, sell
  valid, expired, invalid
  get, post, put, patch, delete
  parent, child
  within, exceed
  available, exhausted
  increase, decrease, reduction
  active, paused, archived, suspended, pending, completed, cancelled, draft, published
  administrator, guest, member, owner, viewer, editor, moderator, manager, anonymous, regular, standard
  free, paid, trial, basic, pro, premium, enterprise
  mobile, tablet, desktop
  portrait, landscape
  development, staging, production, test
  windows, linux, macos, ios, android
  client, server
  stdout, stderr
  debug, info, warning, error, critical`

export const COLORS = 'red green blue yellow orange purple gray black white amber pink cyan magenta gold teal brown'

/** Technologies and values of which one is chosen for a purpose. Two of them in one place are a disagreement. */
export const CHOICES = `json, yaml, xml, csv, toml, ini, tsv, pdf, html, markdown, xlsx, docx, protobuf, plaintext
  png, jpeg, jpg, gif, svg, webp
  bcrypt, scrypt, argon2, argon2id, pbkdf2, md5, sha1, sha256, sha512
  postgresql, postgres, mysql, sqlite, mongodb, redis, dynamodb, mariadb
  localstorage, sessionstorage, indexeddb, cookie, memory
  rest, graphql, grpc, soap
  http, https
  tcp, udp
  websocket, polling
  utc, local
  stdout, stderr
  ${COLORS.replaceAll(' ', ', ')}
  english, german, french, spanish, japanese, chinese, italian
  celsius, fahrenheit
  grid, list, carousel
  metric, imperial
  camelcase, snakecase, kebabcase, pascalcase
  boolean, string, integer`

/** Nouns for something that has one value at a time. */
export const ATTRIBUTES = `status state mode default format color label title type level name order priority theme language
  value role phase stage currency encoding timezone unit style position location path port version algorithm
  key font separator prefix extension reason outcome visibility plan tier owner locale region`
