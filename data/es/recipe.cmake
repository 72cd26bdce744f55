add_language(NAME Spanish
             CREDIT "ready list, from the RLA-ES dictionary and Onboard's word counts"
             DROP_ACCENTS KEEP_LETTERS ñ
             HUNSPELL /usr/share/hunspell/es_ES
             DERIVING_FLAGS ABCFHJKLMNOPQTU  # -ción, -ble, -ito and the like
             COUNTS /usr/share/onboard/models/es_ES.lm
             LICENCES /usr/share/common-licenses/GPL-3)
