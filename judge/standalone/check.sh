#!/bin/sh
# Runs a program on the inputs that Gajichigi's judge asks for, and prints its verdict. See README.md.
# Usage: sh check.sh COMMAND [ARGUMENT...]

server=${GAJICHIGI_URL:-'@URL@'}
seed=${GAJICHIGI_SEED:-1} count=${GAJICHIGI_CASES:-200} seconds=${GAJICHIGI_SECONDS:-}
case ${LC_ALL:-${LC_MESSAGES:-${LANG:-}}} in ko*) lang=ko ;; *) lang=en ;; esac
tab=$(printf '\t')
failed=0 program='' watchdog=''
# These variables force colour or pass options to a runtime, and so could change a verdict.
for name in $(LC_ALL=C awk 'BEGIN {
  for (name in ENVIRON) if (toupper(name) ~ /@VARIABLES:dropped@/ && toupper(name) !~ /@VARIABLES:kept@/) print name }')
do unset "$name"; done

say() { if [ $lang = ko ]; then printf '%s\n' "$2"; else printf '%s\n' "$1"; fi; }
refuse() { say "$@" >&2; exit 2; }

[ $# -gt 0 ] && command -v "$1" >/dev/null ||
  refuse "Give a command that runs your program, as in: sh check.sh java Main" \
    "프로그램을 실행하는 명령을 적어 주세요. 예: sh check.sh java Main"

# Checks that a setting is a number in range, and prints it times a scale. Takes: name, value, pattern, min, max, scale.
number() {
  VALUE=$2 LC_ALL=C awk -v pattern="$3" -v least="$4" -v most="$5" -v scale="$6" 'BEGIN {
    value = ENVIRON["VALUE"]
    if (value !~ pattern || value + 0 < least || value + 0 > most) exit 1
    printf "%.0f", value * scale }' ||
    refuse "$1 must be a number from $4 to $5, not \"$2\"." "$1 값은 $4~$5 범위의 수여야 합니다. 받은 값: \"$2\""
}
seed=$(number GAJICHIGI_SEED "$seed" '^[0-9]+$' 0 4294967295 1) || exit
count=$(number GAJICHIGI_CASES "$count" '^[0-9]+$' 1 1000 1) || exit
case $server in *://*) ;; *) server=http://$server ;; esac
printf '%s\n' "$server" | grep -Eq '^https?://[][A-Za-z0-9._~:/@%+-]+$' ||
  refuse "GAJICHIGI_URL must be an address such as https://example.com, not \"$GAJICHIGI_URL\"." \
    "GAJICHIGI_URL 값은 https://example.com 같은 주소여야 합니다. 받은 값: \"$GAJICHIGI_URL\""

name=${1##*[/\\]}
case ${name%.exe} in
  @LANGUAGES@
esac
[ -z "$seconds" ] || limit_ms=$(number GAJICHIGI_SECONDS "$seconds" '^[0-9]*[.]?[0-9]+$' 0.1 600 1000) || exit
own_limit_ms=$limit_ms
# A script that names its own interpreter is taken to name CPython.
case $name in *.py) python=python3 ;; *) python=$1 ;; esac
case $language:$python in python:*pypy*) cpython=false ;; python:*) cpython=true ;; *) cpython=false ;; esac

# Lists processes as: id, parent, processor time in ms, memory in KB. Git Bash has /proc, but no ps -o.
processes() {
  if [ -r /proc/$$/stat ]; then
    cat /proc/[0-9]*/stat | awk -v page="$page_bytes" '
      { id = $1; sub(/.*\) /, ""); print id, $2, 10 * ($12 + $13 + $14 + $15), $22 * page / 1024 }'
  else
    ps -A -o pid= -o ppid= -o time= -o rss= | LC_ALL=C awk '
      { parts = split($3, time, ":"); print $1, $2, 1000 * (60 * time[parts - 1] + time[parts]), $4 }'
  fi
}
page_bytes=$(getconf PAGESIZE 2>/dev/null) || page_bytes=4096

# Prints the total time and memory of a process and its descendants, and then their ids.
family() {
  processes | awk -v root="$1" '
    { parent[$1] = $2; ms[$1] = $3; kb[$1] = $4 }
    END {
      for (id in parent) for (up = id; up + 0 > 1; up = parent[up]) if (up == root) { all = all " " id; time += ms[id]; size += kb[id] }
      printf "%.0f %.0f%s\n", time, size, all
    }'
}

# Ends a process and all that it started. Under Git Bash, Windows programs need taskkill.
stop() {
  set -- $(family "$1") "$1"
  shift 2
  for id; do [ ! -r /proc/$id/winpid ] || taskkill //F //T //PID "$(cat /proc/$id/winpid)" >/dev/null; done
  kill -9 "$@"
} 2>/dev/null

# Ends the program at a limit. Its time is processor time, or time spent idle, so a busy machine costs it nothing.
watch() {
  # run() sends USR1 when the program has ended. $! is then our sleep, unless none has started yet.
  trap '[ "$!" = "$program" ] || { kill -9 $!; wait; }; exit' USR1
  used=0 idle=0 reason=''
  while [ -z "$reason" ]; do
    sleep 0.2 &
    wait $!
    kill -0 "$program" || return
    set -- $(family "$program")
    if [ "$1" -gt $used ]; then used=$1; else idle=$((idle + 200)); fi
    [ $used -le "$limit_ms" ] && [ $idle -le "$limit_ms" ] || reason=time
    [ $(wc -c <"$work/out") -lt @BYTES@ ] || reason=output
    [ "$2" -le $((limit_mb * 1024)) ] || reason=memory
  done
  echo $reason >"$work/stopped"
  stop "$program"
}

work=$(mktemp -d) || exit 2
trap 'rm -rf "$work"' EXIT
trap '[ -z "$program" ] || { stop "$watchdog"; stop "$program"; }; exit 130' INT TERM HUP

# A run may be over before the watchdog looks, so its memory comes from GNU's or BSD's time, if there is one.
if /usr/bin/time -f %M -o "$work/memory" true 2>/dev/null; then
  measured() { /usr/bin/time -f '%M KB' -o "$work/memory" "$@"; }
elif /usr/bin/time -l -o "$work/memory" true 2>/dev/null; then
  measured() { /usr/bin/time -l -o "$work/memory" "$@"; }
else
  measured() { "$@"; }
fi

# Runs the command on $input (/ is a new line), adds the run to $work/runs, and sets $output to a number or a word.
run() {
  rm -f "$work/in" "$work/out" "$work/err" "$work/times" "$work/memory" "$work/stopped"
  printf '%s\n' "$input" | tr / '\n' >"$work/in"
  # The file size limit keeps a loop that prints for ever from filling the disk.
  (ulimit -f 200000; measured "$@"; status=$?; times >"$work/times"; exit $status) <"$work/in" >"$work/out" 2>"$work/err" &
  program=$!
  watch </dev/null >/dev/null 2>&1 &
  watchdog=$!
  wait "$program"
  status=$?
  kill -USR1 "$watchdog"
  wait "$watchdog"
  program=''
  # Of standard error only the exception's own line is sent, because a stack trace can quote the source.
  output=$({ tail -n 200 "$work/err" | sed 's/^/error /'; echo; tail -c 2000 "$work/out" | sed 's/^/output /'; } |
    LC_ALL=C tr -d '\r' | LC_ALL=C tr -c '\t\n -~' '?' |
    LC_ALL=C awk -v work="$work" -v input="$input" -v step="$step" -v status=$status -v bytes="$(wc -c <"$work/out")" \
      -v limit_ms="$limit_ms" -v limit_mb="$limit_mb" -v windows="${MSYSTEM:-}" '
    function json(text) {
      gsub(/[\\"]/, "?", text); gsub(/\t/, " ", text); gsub(/\n/, "\\n", text)
      return "\"" text "\""
    }
    function ms(time) { sub(/,/, ".", time); split(time, part, "m"); return 1000 * (60 * part[1] + part[2]) }
    /^error (Exception in thread |terminate called |FATAL ERROR: |[A-Za-z0-9_.$]*(Error|Exception)(:|$))/ { error = substr($0, 7, 200) }
    /^output / && NF > 1 { text = text (text == "" ? "" : "\n") substr($0, 8); words += NF - 1; word = $2 }
    END {
      while ((getline < (work "/times")) > 0) time = ms($1) + ms($2)
      while ((getline < (work "/memory")) > 0) mb = / KB$/ ? $1 / 1024 : /maximum resident/ ? $1 / 1048576 : mb
      if ((getline stopped < (work "/stopped")) <= 0) stopped = bytes + 0 >= @BYTES@ ? "output" : ""
      gsub(/^ +| +$/, "", text)
      if (bytes + 0 > 2000 || length(text) > 120) { text = "... " substr(text, length(text) > 120 ? length(text) - 119 : 1); words++ }
      run = sprintf("\"input\":%s,\"step\":\"%s\",\"output\":%s", json(input), step, json(text))
      run = run (stopped ? ",\"stopped\":\"" stopped "\"" : ",\"exitCode\":" status) (error ? ",\"error\":" json(error) : "")
      run = run (windows ? "" : sprintf(",\"cpu\":true,\"ms\":%.0f", time)) (mb ? sprintf(",\"memoryMb\":%.1f", mb) : "")
      print "{" run "}" >>(work "/runs")
      if (stopped == "memory" || mb > limit_mb + 0) print "memory-limit"
      else if (stopped == "time" || time > limit_ms + 0) print "timeout"
      else if (status && !stopped) print "crash"
      else if (words == 1 && word ~ /^[-+]?[0-9]+$/ && length(word) < 30) printf "%.0f\n", word + 0
      else print "bad-output"
    }')
} 2>/dev/null

# Runs a search of ours in the program's language. The server sets the time limit by how long it takes here.
run_yardstick() {
  case $language in
    python) yardstick_source >"$work/yardstick.py" && run "$python" "$work/yardstick.py" ;;
    javascript) yardstick_source >"$work/yardstick.cjs" && run node "$work/yardstick.cjs" ;;
    java)
      yardstick_source >"$work/Main.java" && javac -d "$work" "$work/Main.java"
      run java -cp "$work" Main ;;
    *)
      yardstick_source >"$work/yardstick.c"
      for compiler in gcc clang cc; do $compiler -std=c99 -O2 "$work/yardstick.c" -o "$work/yardstick" && break; done
      run "$work/yardstick" ;;
  esac
} >/dev/null 2>&1

yardstick_source() {
  case $language in
    python) cat <<'END' ;;
@YARDSTICK:python@
END
    javascript) cat <<'END' ;;
@YARDSTICK:javascript@
END
    java) cat <<'END' ;;
@YARDSTICK:java@
END
    *) cat <<'END' ;;
@YARDSTICK:c@
END
  esac
}

# Succeeds if the last run printed $answer. Only the first three failures are shown.
passed() {
  [ "$output" != "$answer" ] || return 0
  # A time-out is not shown while the judge may still ask for that case again, or raise the limit.
  case $output:$step:$seconds in timeout:pack:*) ;; timeout:check:* | timeout:*:) return 1 ;; esac
  failed=$((failed + 1))
  [ $failed -le 3 ] || return 1
  say "FAILED $name: expected $answer, got $output" "실패 $name: 정답 $answer, 출력 $output"
  printf '  %s\n' "$input"
  case $output in crash | bad-output) cat "$work/out" "$work/err" | tail -n 5 | cut -c 1-200 | awk '{ print "  | " $0 }' ;; esac
  return 1
}

# Sends all the runs so far. The reply is a line of fields between tabs, and then the next cases or the report.
ask() {
  if [ -n "$seconds" ]; then timing='"limitMs":'$own_limit_ms; else timing='"hasYardstick":true'; fi
  printf '{"language":"%s",%s,"isCPython":%s,"seed":%s,"count":%s,"site":"%s","runs":[%s]}' \
    $language "$timing" $cpython "$seed" "$count" "$server" "$(paste -s -d , "$work/runs")" |
    curl --silent --fail --location --post301 --post302 --max-time 30 --data-binary @- \
      "${server%/}/api/@PUZZLE@/judge?format=text&lang=$lang" >"$work/reply"
}

: >"$work/runs"
while ask && IFS=$tab read -r state step limit_ms _mb _alone until_failure activity <"$work/reply"; do
  if [ "$state" = done ]; then
    [ $failed -eq 0 ] || echo
    sed 1d "$work/reply"
    [ "$step" = accepted ]
    exit
  fi
  [ "$state" = running ] || break
  [ ! -t 2 ] || [ "$activity" = "${shown:-}" ] || printf '%s...\n' "$activity" >&2
  shown=$activity
  sed 1d "$work/reply" >"$work/cases"
  while IFS=$tab read -r input answer name; do
    [ "$step" != measure ] || { run_yardstick; break; }
    run "$@"
    passed || { [ "$until_failure" = 0 ] && [ "$output" != timeout ]; } || break
  done <"$work/cases"
done

# The server did not answer, so run only the cases in the test folder, whose answers are beside them.
ran=0 failed=0 timeouts=0 step=pack limit_ms=$own_limit_ms
for file in "$(dirname "$0")"/test/*.in; do
  [ -f "$file" ] || refuse "No answer came from $server, and there is no test folder beside check.sh." \
    "$server 에서 응답이 없고, check.sh 옆에 test 폴더도 없습니다."
  [ $timeouts -lt 3 ] || break
  input=$(paste -s -d / "$file") answer=$(cat "${file%.in}.out") name=$(basename "$file" .in)
  run "$@"
  ran=$((ran + 1))
  passed || [ "$output" != timeout ] || timeouts=$((timeouts + 1))
done
say "Pack: $((ran - failed)) of $ran passed." "테스트 팩: ${ran}개 중 $((ran - failed))개 통과"
[ $timeouts -lt 3 ] || say "Stopped after three time-outs." "시간 초과가 세 번 나와서 멈췄습니다."
say "No answer came from $server, so only the pack was checked. Set GAJICHIGI_URL for more, and a diagnosis." \
  "$server 에서 응답이 없어 테스트 팩만 확인했습니다. GAJICHIGI_URL을 지정하면 진단도 받을 수 있습니다."
exit $((failed > 0))
