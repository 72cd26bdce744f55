add_language(NAME German
             CREDIT "ready list, from igerman98 and Onboard's word counts"
             DROP_ACCENTS KEEP_LETTERS ä,ö,ü CAPITAL_NOUNS
             STAND_INS ae=ä,oe=ö,ue=ü,ss=ß
             HUNSPELL /usr/share/hunspell/de_DE
             DERIVING_FLAGS BJLM  # -bar, -ung, -lich, -chen
             LIST /usr/share/dict/ngerman  # Has the compounds
             COUNTS /usr/share/onboard/models/de_DE.lm
             LICENCES /usr/share/common-licenses/GPL-3)
