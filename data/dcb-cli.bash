# shellcheck shell=bash
# Completion for dcb-cli. Commands and options come from its own --help, so that they cannot fall behind.

_dcb_cli() {
  local program=$1 current=$2 previous=$3 words=
  # Bash splits --option=value into three words.
  if [[ $previous == = ]]; then
    previous=${COMP_WORDS[COMP_CWORD - 2]}
  fi
  if ((COMP_CWORD == 1)); then
    words="--help --version $(LC_ALL=C "$program" --help | sed -n 's/^  \([a-z]\+\)  .*/\1/p')"
  elif [[ $previous == --player || $previous == --players ]]; then
    words="random easy medium hard expert"
  elif [[ $previous == --paper ]]; then
    words="a4 letter"
  elif [[ $previous == --goal ]]; then
    words=$(LC_ALL=C "$program" tune --help | sed -n 's/^  --goal.* Of \(.*\) and \([a-z-]*\),.*/\1 \2/p' | tr -d ,)
  elif [[ $previous == --variant || $previous == --compare ]]; then
    words=$("$program" variants --json | sed 's/"id"/\n&/g' | sed -n 's/^"id" *: *"\([A-Za-z0-9._-]*\)".*/\1/p')
  elif [[ $current == -* ]]; then
    words=$(LC_ALL=C "$program" "${COMP_WORDS[1]}" --help 2>/dev/null | sed -n 's/^  \(-., \)\?\(--[a-z-]*\).*/\2/p')
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _dcb_cli dcb-cli
