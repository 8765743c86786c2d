package merge2048.results.report;

import java.util.List;
import java.util.stream.Stream;
import merge2048.results.stats.Pick;
import merge2048.results.stats.Ranking;
import merge2048.results.stats.Standing;

/** The contestants that one sentence or one chart is about: all, or one version of the stack, queue, flag and rotate kernels. */
enum Rivals {
    ALL("", "the fastest", ""),
    TEXTBOOK("As usually written, ", "the best of the four ideas", "as usually written"),
    LEAN("Written lean, ", "the best of the four ideas", "written lean");

    static final String TEXTBOOK_ENDING = "-textbook";
    private static final List<String> IDEAS = List.of("flag", "stack", "queue", "rotate");

    /** How a sentence about them starts. */
    final String opening;

    /** What their winner is called. */
    final String title;

    /** Which version of the four ideas they are, for a chart's title. */
    final String version;

    Rivals(String opening, String title, String version) {
        this.opening = opening;
        this.title = title;
        this.version = version;
    }

    /** Those that have a part in any of these rankings. */
    static List<Rivals> allIn(List<Ranking> rankings) {
        return Stream.of(values())
                .filter(rivals -> !rivals.jobsAmong(rankings).isEmpty())
                .toList();
    }

    /** The rankings in which they have a part. */
    List<Ranking> jobsAmong(List<Ranking> rankings) {
        return rankings.stream()
                .filter(one -> this == ALL || !in(one).isEmpty())
                .toList();
    }

    /** Fastest first. The four ideas count only if all four are there, among others. */
    List<Standing> in(Ranking ranking) {
        if (this == ALL) {
            return ranking.standings();
        }
        String ending = this == TEXTBOOK ? TEXTBOOK_ENDING : "";
        List<Standing> four = ranking.standings().stream()
                .filter(row -> IDEAS.stream().anyMatch(idea -> row.name().equals(idea + ending)))
                .toList();
        return four.size() == IDEAS.size() && ranking.standings().size() > four.size() ? four : List.of();
    }

    Pick pick(Ranking ranking) {
        return this == ALL ? ranking.pick() : ranking.pickAmong(in(ranking));
    }
}
