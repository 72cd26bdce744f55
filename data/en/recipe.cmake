# Its sources have permissive licences, so it is linked into the library. NOTICE gives them.
add_language(NAME English BUILT_IN
             CREDIT "built in, from SCOWL"
             SCOWL ${WORDLADDER_SCOWL_DIR}
             WORDNET ${WORDLADDER_WORDNET_DIR}
             SOUNDS /usr/share/pocketsphinx/model/en-us/cmudict-en-us.dict)
