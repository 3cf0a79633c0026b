/** Verbs that responses commonly start with. They tell `save the draft and notify its owner` from `save the draft and its owner`. */
export const VERBS = `abort accept acknowledge activate add adjust advance alert allow announce append apply approve archive ask assign attach
  attempt authenticate authorize avoid award be begin bill block book broadcast build cache calculate call cancel capture change
  charge check clean clear close collect commit compare complete compress compute configure confirm connect consume contain
  continue convert copy count create deactivate decrease decrement decrypt deduct delete deliver deny deploy detect determine dim
  disable discard disconnect dismiss dispatch display download drop edit email emit enable encrypt end enforce enqueue ensure enter
  escalate evaluate exclude execute exit expire explain export expose extract fail fall fetch fill filter finish fire flag flush
  focus format forward free generate give grant halt handle have hide highlight hold identify ignore import include increase
  increment indicate inform initialize initiate insert install invalidate invoke issue keep launch leave let limit link list load
  lock log maintain make mark merge modify monitor move mute navigate notify offer omit open output overwrite parse pass pause
  perform persist place play populate post present preserve prevent print proceed process produce prompt propagate provide publish
  purge push put queue raise read rebuild recalculate receive reconnect record redirect reduce refresh refund refuse register
  reject release reload remain remove rename render replace reply report request require reserve reset resolve respond restart
  restore restrict resume retain retrieve retry return reuse reveal revert revoke roll route run sanitize save schedule scroll
  select send serve set share ship show shut sign skip sort sound start stay stop store submit suggest support suppress surface
  suspend switch sync synchronize take tell terminate throw track transfer transition transmit treat trigger turn unlock update
  upload use validate verify wait waive warn write abandon access adapt aggregate animate assume bypass choose classify click
  combine conform consider declare default define delegate derive describe destroy discover do drag embed erase exceed
  fix follow go group implement infer inherit inject join label listen locate look mask match measure migrate move
  normalize obtain order override paginate pay permit poll press prioritize pull query rank recompute recover regenerate
  release remember repeat resend resize resubmit revalidate ring rotate round scale scan search see sell split strip
  subscribe succeed swap tag tap test toggle translate trim truncate try type unsubscribe upgrade view visit work wrap
  affect batch clamp credit crash customize degrade expand collapse forget lift lose opt pick reach reconfigure reopen reorder
  restart retype share survive swallow unpublish wipe
  appear arrive belong cause depend differ elapse equal exist happen hover lack need occur reach refer rethrow deduplicate specify want prefer`
