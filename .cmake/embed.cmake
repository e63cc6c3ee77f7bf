# Writes the bytes of INPUT to OUTPUT as a C++ array named SYMBOL.
file(READ ${INPUT} hex HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
file(WRITE ${OUTPUT} "extern const unsigned char ${SYMBOL}[] = {${bytes}};\n"
                     "extern const unsigned ${SYMBOL}_size = sizeof ${SYMBOL};\n")
