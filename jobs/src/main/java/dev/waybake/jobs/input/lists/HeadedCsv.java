package dev.waybake.jobs.input.lists;

import de.siegmar.fastcsv.reader.CommentStrategy;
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
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** Reads a CSV file whose header sets the separator and the order of the columns. Titles may stand above it. */
final class HeadedCsv {
    /** What follows the # of a value such as #N/A or #REF!, which would pass for a comment. */
    private static final Pattern SHEET_ERROR = Pattern.compile("(N/A|[A-Z/0]+[!?])[,;\t|]");

    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final FieldModifier UNPADDED = new FieldModifier() {
        @Override
        public String modify(long line, int column, boolean quoted, String field) {
            return quoted ? field : field.strip();
        }
    };

    private final InputFile file;
    private final Columns columns;
    private final Consumer<String> notes;
    private char separator = ',';
    private long headerLine;
    private List<String> header = List.of();

    /**
     * What a kind of file holds.
     *
     * @param item what a row is, for messages
     * @param needed the columns that it must have
     * @param optional those that it may have
     * @param hasNames whether a row may begin with any text, so that only a # with no more fields is a comment
     */
    record Columns(String item, List<String> needed, List<String> optional, boolean hasNames) {
        String advice() {
            return "begin with the header " + String.join(",", needed) + " and, if you like, " + Words.list(optional);
        }

        Stream<String> all() {
            return Stream.concat(needed.stream(), optional.stream());
        }
    }

    /** One line below the header. A column that the file lacks is blank. */
    record Row(List<String> header, List<String> fields, char decimalMark, InputFile file, long line) {
        String place() {
            return file.at(line);
        }

        /** The value in a column, with any spaces that quotes hold. */
        String field(int index) {
            return index >= 0 && index < fields.size() ? fields.get(index) : "";
        }

        String text(String column) {
            return field(header.indexOf(column)).strip();
        }

        int whole(String column) {
            return Words.whole(text(column), decimalMark, place() + ": " + column);
        }

        double number(String column) {
            return Words.number(text(column), decimalMark, place() + ": the " + column);
        }

        boolean truth(String column) {
            return Words.truth(text(column), place() + ": " + column);
        }
    }

    private HeadedCsv(InputFile file, Columns columns, Consumer<String> notes) {
        this.file = file;
        this.columns = columns;
        this.notes = notes;
    }

    /** What each row stands for, in the file's order. */
    static <T> List<T> read(InputFile file, Columns columns, Consumer<String> notes, Function<Row, T> meaning) {
        List<T> items = new ArrayList<>();
        forEach(file, columns, notes, row -> items.add(meaning.apply(row)));
        return items;
    }

    /** Shows each row in turn. */
    static void forEach(InputFile file, Columns columns, Consumer<String> notes, Consumer<Row> visitor) {
        file.read(in -> {
            new HeadedCsv(file, columns, notes).parse(new BufferedReader(new UnicodeReader(in)), visitor);
            return file;
        });
    }

    private void parse(BufferedReader text, Consumer<Row> visitor) throws IOException {
        try {
            while (header.isEmpty()) {
                String line = text.readLine();
                if (line == null) {
                    throw new BadInputException(file.at(1) + ": there is no header; " + columns.advice());
                }
                headerLine++;
                tryHeader(line);
            }
            csv().build(CsvRecordHandler.of(fields -> fields.fieldModifier(UNPADDED)), text)
                    .forEach(line -> take(line).ifPresent(visitor));
        } catch (UncheckedIOException e) {
            throw e.getCause();
        } catch (CsvParseException e) {
            throw new BadInputException(file.location() + " is not valid CSV; check its quotes. " + e.getMessage(), e);
        }
    }

    private CsvReader.CsvReaderBuilder csv() {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .commentStrategy(columns.hasNames() ? CommentStrategy.NONE : CommentStrategy.READ)
                .allowExtraFields(true)
                .allowMissingFields(true)
                .trimWhitespacesAroundQuotes(true);
    }

    /** The header is the first line that names two of the needed columns, or all of them if it might be a comment. */
    private void tryHeader(String line) {
        int needed = columns.needed().size();
        boolean remark = line.startsWith("#");
        for (char candidate : SEPARATORS) {
            List<String> fields = List.of(line.replace("\"", "").split("[" + candidate + "]", -1));
            long names = fields.stream()
                    .map(this::columnOf)
                    .filter(columns.needed()::contains)
                    .count();
            if (names >= (remark ? needed : 2)) {
                separator = candidate;
                takeHeader(
                        csv().commentStrategy(CommentStrategy.NONE)
                                .ofCsvRecord(line)
                                .iterator()
                                .next()
                                .getFields(),
                        file.at(headerLine));
                return;
            }
            long numbers = fields.stream()
                    .filter(field -> Words.tryNumber(field).isPresent())
                    .count();
            if (!remark && numbers >= needed - 1) {
                throw new BadInputException(
                        file.at(headerLine) + " holds a " + columns.item() + " before any header; " + columns.advice());
            }
        }
    }

    private Optional<Row> take(CsvRecord line) {
        List<String> fields = line.getFields();
        Row row =
                new Row(header, fields, separator == ';' ? ',' : '.', file, headerLine + line.getStartingLineNumber());
        if (line.isComment() && SHEET_ERROR.matcher(fields.get(0)).lookingAt()) {
            throw new BadInputException(row.place() + " begins with a spreadsheet's error; mend that cell");
        }
        boolean remark = fields.get(0).startsWith("#");
        if (fields.stream().skip(remark ? 1 : 0).allMatch(String::isBlank) || line.isComment()) {
            return Optional.empty();
        }
        int lastNeeded = header.indexOf(columns.needed().get(columns.needed().size() - 1));
        for (int i = lastNeeded + 1; i < fields.size(); i++) {
            if ((i >= header.size() || header.get(i).isEmpty())
                    && !fields.get(i).isBlank()) {
                throw new BadInputException(
                        row.place() + " has " + Words.quote(fields.get(i)) + " under no column name; "
                                + "remove it, quote a value that holds the separator, or write a decimal comma as a point");
            }
        }
        return Optional.of(row);
    }

    private void takeHeader(List<String> fields, String place) {
        List<String> names = fields.stream().map(this::columnOf).toList();
        for (String column : columns.needed()) {
            if (!names.contains(column)) {
                throw new BadInputException(place + ": the header has no column " + column + "; " + columns.advice());
            }
        }
        List<String> known = columns.all().toList();
        for (int i = 0; i < names.size(); i++) {
            String name = names.get(i);
            if (known.contains(name) && names.indexOf(name) != i) {
                throw new BadInputException(place + ": the header has " + fields.get(i) + " twice; remove one");
            }
            if (!known.contains(name) && !name.isEmpty()) {
                notes.accept("Ignored the column " + Words.quote(fields.get(i)) + " of " + file.location()
                        + "; the columns that count are " + Words.list(known));
            }
        }
        header = names;
    }

    private String columnOf(String heading) {
        String key = Words.key(heading);
        return columns.all()
                .filter(column -> Words.key(column).equals(key))
                .findFirst()
                .orElse(key);
    }
}
