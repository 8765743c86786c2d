package merge2048.results.report;

import static java.util.Comparator.comparing;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import merge2048.results.stats.Ranking;
import merge2048.results.stats.Standing;

/** The contestants that one sentence or one chart of a sweep is about. */
enum Rivals {
    ALL,
    TEXTBOOK,
    LEAN;

    /** Those that have a part in the sweep. */
    static List<Rivals> allIn(Sweep sweep) {
        return Stream.of(values())
                .filter(field -> !field.rankingsIn(sweep).isEmpty())
                .toList();
    }

    List<Ranking> rankingsIn(Sweep sweep) {
        return sweep.rankings().stream()
                .filter(ranking -> !in(ranking).isEmpty())
                .toList();
    }

    /** Fastest first. */
    List<Standing> in(Ranking ranking) {
        return switch (this) {
            case ALL -> ranking.standings();
            case TEXTBOOK -> FourIdeas.in(ranking).textbook();
            case LEAN -> FourIdeas.in(ranking).lean();
        };
    }

    List<String> winners(Ranking ranking) {
        return ranking.winnersAmong(in(ranking)).stream().map(Standing::name).toList();
    }

    /** Its contestants, the most successful first. A job counts for one win, which a tie shares. */
    List<String> byWins(Sweep sweep) {
        Map<String, Double> wins = new LinkedHashMap<>();
        for (Ranking ranking : sweep.rankings()) {
            in(ranking).forEach(row -> wins.putIfAbsent(row.name(), 0.0));
            List<String> winners = winners(ranking);
            winners.forEach(name -> wins.merge(name, 1.0 / winners.size(), Double::sum));
        }
        return wins.keySet().stream()
                .sorted(comparing(wins::get, Comparator.reverseOrder()))
                .toList();
    }
}
