package merge2048.usercode.programs;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The flags with which any GCC or clang accepts the C and C++ that an online judge's older GCC does. */
final class JudgeFlags {
    /** Without the warnings that most right solutions get too, since only the first few are shown. */
    private static final String COMMON =
            "-O2 -DONLINE_JUDGE -DBOJ -Wall -Wno-sign-compare -Wno-unused-result -Wno-unknown-pragmas";

    /**
     * Keeps old habits, such as a call of a function without its header, from being errors. GCC 14 and later heed
     * {@code -fpermissive}, and clang the others.
     */
    private static final String C = "-std=gnu11 -fpermissive -Wno-error=implicit-function-declaration"
            + " -Wno-error=implicit-int -Wno-error=int-conversion -Wno-error=incompatible-pointer-types"
            + " -Wno-error=return-type";

    /** Likewise, for what GCC warns of and clang refuses. */
    private static final String CPP = "-std=gnu++17 -Wno-error=narrowing -Wno-error=register";

    private static final String STANDARD_HEADERS = """
            algorithm any array atomic bitset cassert cctype cerrno cfenv cfloat charconv chrono cinttypes climits
            clocale cmath complex condition_variable csetjmp csignal cstdarg cstddef cstdint cstdio cstdlib cstring
            ctime cwchar cwctype deque exception filesystem forward_list fstream functional future initializer_list
            iomanip ios iostream istream iterator limits list locale map memory mutex new numeric optional ostream
            queue random ratio regex set sstream stack stdexcept streambuf string string_view thread tuple
            type_traits typeindex typeinfo unordered_map unordered_set utility valarray variant vector""";

    private JudgeFlags() {}

    static List<String> forC() {
        return List.of((COMMON + " " + C).split(" "));
    }

    /** Writes a {@code <bits/stdc++.h>} into the folder, for a compiler that has none of its own, such as Apple's. */
    static List<String> forCpp(Path folder) throws IOException {
        Files.writeString(
                Files.createDirectories(folder.resolve("bits")).resolve("stdc++.h"),
                Stream.of(STANDARD_HEADERS.split("\\s+"))
                        .map(name -> "#include <" + name + ">\n")
                        .collect(joining()));
        Stream<String> flags = Stream.of((COMMON + " " + CPP).split(" "));
        return Stream.concat(flags, Stream.of("-idirafter", folder.toString())).toList();
    }
}
