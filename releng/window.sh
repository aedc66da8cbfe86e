# Opens and leaves the workbench as a person would, for the scripts in releng. It needs xdotool and a display.

launcher=

# within SECONDS COMMAND...: waits until the command succeeds, and fails if it never does or the workbench ends.
within() {
  tries=$(($1 * 4))
  shift
  until "$@"; do
    tries=$((tries - 1))
    if [ $tries -eq 0 ] || ! kill -0 "$launcher"; then
      echo "The workbench never got as far as: $*" >&2
      return 1
    fi
    sleep 0.25
  done
}

find_window() { window=$(xdotool search --onlyvisible --limit 1 --name '^Sandtable *$' 2>/dev/null); }

# open_workbench LAUNCHER: returns when the window shows. The time allows for a first build.
open_workbench() {
  NO_AT_BRIDGE=1 "$1" &
  launcher=$!
  within 900 find_window
}

# Returns 0.2 seconds after the window's thread has had nothing left to do, by when the editor is painted and listening.
await_first_rest() {
  process=$(xdotool getwindowpid "$window")
  thread=$(ls -v "/proc/$process/task" | sed -n 2p)
  before=0 rests=0
  while [ $rests -lt 4 ]; do
    sleep 0.05
    read -r nanoseconds _ <"/proc/$process/task/$thread/schedstat"
    [ $((nanoseconds - before)) -lt 5000000 ] && rests=$((rests + 1)) || rests=0
    before=$nanoseconds
  done
}

# Returns when the workbench has used next to no processor time for three seconds.
let_it_settle() {
  process=$(xdotool getwindowpid "$window")
  before=-100
  while ticks=$(awk '{ print $14 + $15 }' "/proc/$process/stat") && [ $((ticks - before)) -gt 10 ]; do
    before=$ticks
    sleep 3
  done
}

press() { xdotool windowfocus --sync "$window" key --delay 500 "$@"; }

has_launched() { find "$SANDTABLE_WORKSPACE/.metadata" -name 'invasion-north*.launch' | grep -q .; }

# From the welcome page, which also opens the scenario's map.
play_invasion_north() {
  press Tab Return
  within 60 has_launched
  sleep 10
}

leave_workbench() {
  press alt+f x
  wait "$launcher"
  launcher=
}
