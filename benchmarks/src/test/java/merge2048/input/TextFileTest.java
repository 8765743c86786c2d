package merge2048.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import merge2048.board.Board;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextFileTest {
    @TempDir
    Path folder;

    private List<Board> read(Path file) {
        List<Board> boards = new ArrayList<>();
        new BoardFiles(List.of(file.toString())).forEachRemaining(boards::add);
        return boards;
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM", "windows-1252"})
    void aNoBreakSpaceSeparatesCellsInEveryEncoding(String charset) throws IOException {
        Path file = Files.writeString(folder.resolve("b"), "2\n2\u00a04\n0 8\n", Charset.forName(charset));
        assertThat(read(file)).containsExactly(Board.parse("2 2 4 0 8"));
    }

    @Test
    void lettersMayComeLongAfterAStartInAscii() throws IOException {
        String text = "a\n".repeat(1 << 20) + "Gr\u00f6\u00dfe \u2502";
        assertThat(TextFile.read(Files.writeString(folder.resolve("t"), text).toString()))
                .endsWith("Gr\u00f6\u00dfe \u2502");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void aMarkNamesTheEncoding(String charset) throws IOException {
        String text = "Gr\u00f6\u00dfe \u2502 \ud55c";
        Path file = Files.writeString(folder.resolve("t"), "\uFEFF" + text, Charset.forName(charset));
        assertThat(TextFile.read(file.toString())).isEqualTo(text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "a", "ab", "abc"})
    void readsAFileThatIsShorterThanAMark(String text) throws IOException {
        assertThat(TextFile.read(Files.writeString(folder.resolve("t"), text).toString()))
                .isEqualTo(text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\u5de6", "\uc67c", "\u00e9", "\u00b5", "\u044f", "\u2190", "\ud83d\ude00"})
    void oneLetterIsEnoughForUtf8(String letter) throws IOException {
        for (String text : List.of("char left = '" + letter + "';", "kernel,score\n" + letter + ",1\n", letter)) {
            assertThat(TextFile.read(
                            Files.writeString(folder.resolve("t"), text).toString()))
                    .isEqualTo(text);
        }
    }

    @Test
    void aLetterOfUtf8MayLieAcrossTheEndOfTheSample() throws IOException {
        String text = "a".repeat((1 << 20) - 1) + "\u5de6";
        assertThat(TextFile.read(Files.writeString(folder.resolve("t"), text).toString()))
                .endsWith("a\u5de6");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Caf\u00e9,1", "1,Caf\u00e9"})
    void aCodePageLosesNoLetter(String text) throws IOException {
        Path file = Files.writeString(folder.resolve("t"), text, Charset.forName("windows-1252"));
        assertThat(TextFile.read(file.toString())).isEqualTo(text);
    }

    @Test
    void readsBoxCharactersInUtf16() throws IOException {
        Path file = Files.writeString(
                folder.resolve("b"), "\u25022\u2502 \u2502\n\u25024\u25028\u2502", Charset.forName("UTF-16"));
        assertThat(read(file)).containsExactly(Board.parse("2 2 0 4 8"));
    }

    @Test
    void readsASpreadsheetsWindowsCodePage() throws IOException {
        Path file = Files.writeString(
                folder.resolve("b"), "Gr\u00f6\u00dfe\n2\n2\u00a04\n0 8\n", Charset.forName("windows-1252"));
        assertThat(read(file)).containsExactly(Board.parse("2 2 4 0 8"));
    }

    @Test
    void refusesWhatItCannotRead() throws IOException {
        Path huge = folder.resolve("huge");
        try (RandomAccessFile file = new RandomAccessFile(huge.toFile(), "rw")) {
            file.setLength((64 << 20) + 1);
        }
        assertThatThrownBy(() -> read(huge)).hasMessage(huge + ": larger than the limit of 64 MiB");
        assertThatThrownBy(() -> read(folder)).hasMessageEndingWith("it is a folder");
        assertThatThrownBy(() -> read(folder.resolve("none"))).hasMessageEndingWith("none: no such file or folder");
    }
}
