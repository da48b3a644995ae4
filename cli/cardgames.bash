# shellcheck shell=bash
# Bash completion for cardgames. The words come from the program, so they cannot fall behind.
_cardgames() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} subcommand='' choices
    # Bash splits --ties=push into three words.
    if [[ $word == = ]]; then
        word=
    elif [[ $before == = ]]; then
        before=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    ((COMP_CWORD == 1)) || subcommand=${COMP_WORDS[1]}
    choices=$("${COMP_WORDS[0]}" --complete "$subcommand" "$before" 2>/dev/null)

    if [[ $before == --policy ]]; then
        choices="best $(echo stick-at-{12..21})"
    elif [[ $choices == PATH || ($subcommand == @(import|replay) && $word != -* && $choices == --*) ]]; then
        compopt -o filenames 2>/dev/null
        mapfile -t COMPREPLY < <(compgen -f -- "$word")
        return
    fi
    mapfile -t COMPREPLY < <(compgen -W "${choices//|/ }" -- "$word")
}
complete -F _cardgames cardgames
