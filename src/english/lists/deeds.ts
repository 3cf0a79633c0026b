// Verbs by what they do to their object. A verb may do several things. These can raise a question, and never a conflict.

export const DEEDS = {
  make: 'create generate add produce insert build issue open construct spawn',
  give: 'give award credit grant issue hand serve return send deliver provide assign pay refund propagate rethrow pass share publish',
  tell: `show list print report state name mention tell notify indicate log record write include contain carry return reveal
    expose warn prompt ask raise throw send produce generate emit render present offer`,
  store: 'store write cache commit upload queue hold keep',
  get: 'fetch load read download acquire take obtain request query call import collect use pull retrieve',
  change: `change update edit overwrite replace switch move transfer convert rename reorder recalculate reset synchronize
    refresh resize truncate merge normalize extend renew rotate regenerate override restore navigate collapse`,
  destroy: `delete clear discard purge invalidate revoke end terminate release lift free unset cancel rollback revert
    close stop logout clean evict lose drop wipe strip destroy prune reset`,
  keep: 'keep maintain leave reuse survive',
  run: 'run execute perform process apply use start trigger enforce retry check honor respect evaluate attach track install',
  skip: 'skip ignore bypass exclude suppress hide disregard swallow prevent',
  refuse: 'reject deny block prevent decline',
  accept: 'accept allow support approve',
} as const

type Deed = keyof typeof DEEDS

/** To do the first to a thing is not to do the others to it. */
export const CONTRARY_DEEDS: readonly (readonly [Deed, ...Deed[]])[] = [
  ['keep', 'destroy', 'change'],
  ['destroy', 'store', 'give'],
  ['skip', 'make', 'give', 'tell', 'store', 'get', 'run', 'accept', 'refuse'],
  ['refuse', 'accept', 'make', 'store', 'run', 'get'],
]
