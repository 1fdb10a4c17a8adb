package dev.waybake.jobs.input.lists;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import de.siegmar.fastcsv.reader.FieldModifier;
import dev.waybake.jobs.input.InputFile;
import dev.waybake.jobs.input.Words;
import dev.waybake.map.BadInputException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** Reads a CSV file of points. Its header sets the separator and the order of the columns. */
public final class PointsFile {
    private static final List<String> COLUMNS = List.of("id", "x", "y");
    /** The numbers that a long gives back letter for letter, unlike 007. */
    private static final Pattern PLAIN_NUMBER = Pattern.compile("0|-?[1-9]\\d{0,18}");

    private static final int MOST_TITLE_LINES = 100;
    private static final FieldModifier UNPADDED = new FieldModifier() {
        @Override
        public String modify(long line, int column, boolean quoted, String field) {
            return quoted ? field : field.strip();
        }
    };

    private final InputFile file;
    private final Points points = new Points();
    private long headerLine;
    private char separator;

    private PointsFile(InputFile file) {
        this.file = file;
    }

    /** The points. Their ids count as numbers if all are plain whole numbers. */
    public static Points read(InputFile file) {
        Points points = file.read(new PointsFile(file)::parse);
        if (points.size() > 0 && IntStream.range(0, points.size()).allMatch(at -> isLong("" + points.id(at)))) {
            points.setIdType(Points.IdType.LONG);
        }
        return points;
    }

    private static boolean isLong(String id) {
        return PLAIN_NUMBER.matcher(id).matches() && new BigInteger(id).bitLength() < Long.SIZE;
    }

    private Points parse(InputStream in) throws IOException {
        BufferedReader text = new BufferedReader(new UnicodeReader(in));
        try {
            String line = findHeader(text);
            List<String> header = csv().ofCsvRecord(line).iterator().next().getFields();
            PointColumns columns = PointColumns.among(header, file.at(headerLine));
            csv().build(CsvRecordHandler.of(fields -> fields.fieldModifier(UNPADDED)), text)
                    .forEach(row -> take(row, header, columns));
            return points;
        } catch (UncheckedIOException e) {
            throw e.getCause();
        } catch (CsvParseException e) {
            throw new BadInputException(file.location() + " is not valid CSV; check its quotes. " + e.getMessage(), e);
        }
    }

    private CsvReader.CsvReaderBuilder csv() {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .allowExtraFields(true)
                .allowMissingFields(true)
                .trimWhitespacesAroundQuotes(true);
    }

    /** Reads up to the first line that names two of the columns, and takes its separator. */
    private String findHeader(BufferedReader text) throws IOException {
        for (String line = text.readLine(); line != null && headerLine++ < MOST_TITLE_LINES; line = text.readLine()) {
            for (char candidate : ",;\t|".toCharArray()) {
                Stream<String> names = Stream.of(line.replace("\"", "").split("[" + candidate + "]", -1));
                if (names.map(Words::key).filter(COLUMNS::contains).count() >= 2) {
                    separator = candidate;
                    return line;
                }
            }
        }
        throw new BadInputException(file.at(1) + ": there is no header; begin with id,x,y");
    }

    private void take(CsvRecord row, List<String> header, PointColumns columns) {
        List<String> fields = row.getFields();
        // An id may begin with # too, but then it has coordinates.
        boolean remark = fields.get(0).startsWith("#");
        if (fields.stream().skip(remark ? 1 : 0).allMatch(String::isBlank)) {
            return;
        }
        Supplier<String> place = () -> file.at(headerLine + row.getStartingLineNumber());
        for (int at = header.size(); at < fields.size(); at++) {
            if (!fields.get(at).isBlank()) {
                throw new BadInputException(place.get() + ": " + Words.quote(fields.get(at))
                        + " is under no column name; remove it, or quote the value that holds the separator");
            }
        }
        columns.read(at -> at < fields.size() ? fields.get(at) : null, separator == ';' ? ',' : '.', place, points);
    }
}
