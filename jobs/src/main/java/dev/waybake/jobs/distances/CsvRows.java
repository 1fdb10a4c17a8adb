package dev.waybake.jobs.distances;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import dev.waybake.jobs.input.Words;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;

/** A result as CSV. */
public final class CsvRows implements Rows {
    private static final String FORMULA_STARTS = "=+-@\t\r";

    private final CsvWriter csv;

    /** Writes the header. */
    public CsvRows(OutputStream out) {
        csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(out);
        csv.writeRecord("from", "to", "cost");
    }

    @Override
    public void add(Object from, Object to, double cost) {
        csv.writeRecord(asText(from), asText(to), plain(cost));
    }

    /** With no exponent. */
    private static String plain(double cost) {
        String text = Double.toString(cost);
        return text.indexOf('E') < 0 ? text : new BigDecimal(text).toPlainString();
    }

    /** An apostrophe keeps a spreadsheet from running an id as a formula. */
    private static String asText(Object id) {
        String text = id.toString();
        boolean formula = FORMULA_STARTS.indexOf(text.charAt(0)) >= 0
                && Words.tryNumber(text).isEmpty();
        return formula ? "'" + text : text;
    }

    @Override
    public void close() throws IOException {
        csv.flush();
    }
}
