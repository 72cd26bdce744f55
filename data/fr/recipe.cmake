add_language(NAME French
             CREDIT "ready list, from the Dicollecte dictionary and Onboard's word counts"
             DROP_ACCENTS
             HUNSPELL /usr/share/hunspell/fr
             SKIPPED_FLAGS "||"  # Symbols of units
             COUNTS /usr/share/onboard/models/fr_FR.lm
             LICENCES /usr/share/common-licenses/GPL-3 /usr/share/common-licenses/MPL-2.0)
