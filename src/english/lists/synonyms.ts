// A line is one meaning, and its first entry names it. Commas part the entries, since some are several words.

/** Nobody would dispute that these mean the same. */
export const SAME = `show, display
  hide, conceal
  delete, remove, erase
  allow, permit, let
  prevent, prohibit, forbid, disallow
  start, begin, commence
  stop, halt, cease
  keep, retain, preserve
  store, save, persist
  send, transmit
  notify, inform
  reject, refuse
  change, modify, alter
  select, choose, pick
  click, press, tap
  require, mandatory, compulsory, obligatory
  enable, turn on, switch on
  disable, turn off, switch off
  exclude, omit, leave out
  login, log in, logs in, logged in, logging in, log on, sign in, signs in, signed in, signing in, signin
  logout, log out, logs out, logged out, logging out, sign out, signs out, signed out, signing out, signout
  signup, sign up, signs up, signed up, signing up
  rollback, roll back, rolls back, rolled back, rolling back
  fallback, fall back, falls back, falling back
  timeout, time out, times out, timed out
  succeed, success, successful
  fail, failure, unsuccessful
  discard, throw away, throws away, thrown away
  continue, go on, goes on, carry on, carries on
  calculate, work out, works out, worked out
  restart, reboot
  try, attempt
  rather, in place of, in lieu of, as opposed to
  before, prior to, ahead of
  immediately, straight away, right away, at once
  decrease, go down, goes down
  increase, go up, goes up
  clean, clean up, cleans up, cleaned up, cleanup
  shutdown, shut down, shuts down
  honor, honour
  manually, by hand
  automatically, on its own, by itself
  snakecase, snake case
  kebabcase, kebab case
  buy, purchase
  respond, reply, answer
  email, e mail
  administrator, admin
  configure, config
  application, app
  directory, folder, dir
  repository, repo
  database, db
  identifier, id
  maximum, max
  minimum, min
  color, colour
  gray, grey
  behavior, behaviour
  cancel, cancelled, canceled, cancellation
  authorize, authorise
  initialize, initialise
  synchronize, synchronise, sync
  ascending, asc
  descending, desc
  create, creation
  verify, verification
  notify, notification`

/** These often stand for each other. They rank related rules, and no clash is proved by them. */
export const AKIN = `show, render, present, appear, visible, print, reveal, expose, list, indicate, see, view, surface, disclose, tell, mention
  hide, suppress, mask, invisible, redact
  delete, purge, discard, drop, destroy, clear, wipe, strip, prune, deletion, removal, evict, clean
  keep, maintain, remain, stay, leave, hold, survive
  store, hold, cache
  log, record, audit, track
  describe, explain, document
  count, number
  create, generate, add, produce, insert, build, issue, scaffold
  change, edit, update, overwrite, rewrite, replace, amend, mutate, modification, touch, editable
  send, deliver, dispatch, emit, post, push, publish, forward
  notify, alert, warn, warning
  ask, prompt, request
  reject, deny, decline, block, prevent
  accept, approve, admit
  allow, support, offer, provide, grant
  require, need, demand, enforce, necessary
  enable, activate
  disable, deactivate
  start, launch, initiate, trigger, run, execute, invoke, call, perform
  stop, abort, terminate, exit, quit, end, kill, crash
  continue, proceed, resume, carry
  ignore, skip, bypass, disregard
  include, contain, embed, carry
  return, respond, yield
  throw, raise
  error, exception
  fetch, retrieve, load, read, obtain, query, download
  check, validate, verify, validation
  navigate, redirect, go, jump, advance, move
  open, visit, access, accessible
  close, dismiss
  expire, invalidate, revoke, timeout
  restore, revert, rollback, undo, recover
  calculate, compute, recalculate, recompute, derive
  import, migrate
  infer, detect, guess
  sort, order, rank
  search, find, look, locate
  refresh, reload
  limit, cap, restrict, maximum
  complete, finish, done
  login, authenticate, authentication
  signup, register, registration
  invalid, malformed, incorrect, wrong, bad, corrupt, illegal
  valid, correct
  missing, absent, nonexistent, lack
  unknown, unrecognized, unrecognised, unsupported
  inactive, idle, inactivity
  empty, blank
  user, person, customer, visitor, member, client
  dialog, modal, popup
  message, toast, banner, notice
  image, picture, photo
  page, screen
  button, control
  flag, option, argument, parameter
  settings, configure, preference
  price, cost, fee, charge, bill
  character, char, letter
  length, long
  previous, prior, earlier, old
  latest, newest, recent
  available, reachable
  recognize, recognise, discover, identify`
