package merge2048.results.report;

/** The geometry of a picture. The templates read its fields. */
sealed interface Chart permits IntervalChart, LineChart {
    int height();

    /** The size of type, in pixels, at which a title fits into this width. A letter is about 0.6 times as wide as high. */
    static int typeSize(String title, int width) {
        return (int) Math.min(13, width / (0.6 * title.length()));
    }
}
