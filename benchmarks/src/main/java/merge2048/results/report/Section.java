package merge2048.results.report;

import java.util.List;
import java.util.stream.Stream;

/** A titled table and the sentences under it. Text, Markdown and HTML all show the same ones. */
record Section(String title, Table table, List<String> notes) {
    Section withNotes(List<String> more) {
        return new Section(
                title, table, Stream.concat(notes.stream(), more.stream()).toList());
    }
}
