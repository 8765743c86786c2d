package merge2048.results.report;

/** The geometry of a picture. The templates read its fields. */
sealed interface Chart permits IntervalChart, LineChart {
    int height();
}
