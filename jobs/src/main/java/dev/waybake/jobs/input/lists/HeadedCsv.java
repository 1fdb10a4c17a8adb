package dev.waybake.jobs.input.lists;

import de.siegmar.fastcsv.reader.CommentStrategy;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import dev.waybake.jobs.input.InputFile;
import dev.waybake.jobs.input.TextFile;
import dev.waybake.jobs.input.Words;
import dev.waybake.map.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a CSV file whose header sets the separator and the order of the columns. Titles may stand above it. */
final class HeadedCsv {
    /** What follows the # of a value such as #N/A or #REF!, which would pass for a comment. */
    private static final Pattern SHEET_ERROR = Pattern.compile("(N/A|[A-Z/0]+[!?])[,;\t|]");

    private final InputFile file;
    private final Columns columns;
    private final Consumer<String> notes;
    private final char separator;
    private List<String> header = List.of();

    /**
     * What a kind of file holds.
     *
     * @param item what a row is, for messages
     * @param needed the columns that it must have
     * @param optional those that it may have
     */
    record Columns(String item, List<String> needed, List<String> optional) {
        String advice() {
            return "begin with the header " + String.join(",", needed) + " and, if you like, " + Words.list(optional);
        }

        Stream<String> all() {
            return Stream.concat(needed.stream(), optional.stream());
        }
    }

    /** One line below the header. A column that the file lacks is blank. */
    record Row(List<String> header, List<String> fields, char decimalMark, String place) {
        String text(String column) {
            int index = header.indexOf(column);
            return index >= 0 && index < fields.size() ? fields.get(index).strip() : "";
        }

        int whole(String column) {
            return Words.whole(text(column), decimalMark, place + ": " + column);
        }

        double number(String column) {
            return Words.number(text(column), decimalMark, place + ": the " + column);
        }

        boolean truth(String column) {
            return Words.truth(text(column), place + ": " + column);
        }
    }

    private HeadedCsv(InputFile file, Columns columns, char separator, Consumer<String> notes) {
        this.file = file;
        this.columns = columns;
        this.separator = separator;
        this.notes = notes;
    }

    /** What each row stands for, in the file's order. */
    static <T> List<T> read(InputFile file, Columns columns, Consumer<String> notes, Function<Row, T> meaning) {
        String text = TextFile.read(file);
        String names = String.join("|", columns.needed()).replaceAll("\\d", "[ _-]?$0");
        Matcher name = Pattern.compile("(?im)(?:^|[,;\t|])[\" ]*(?:" + names + ")[\" ]*([,;\t|])")
                .matcher(text);
        HeadedCsv reader =
                new HeadedCsv(file, columns, name.find() ? name.group(1).charAt(0) : ',', notes);
        List<T> items = new ArrayList<>();
        try {
            CsvReader.builder()
                    .fieldSeparator(reader.separator)
                    .commentStrategy(CommentStrategy.READ)
                    .allowExtraFields(true)
                    .allowMissingFields(true)
                    .trimWhitespacesAroundQuotes(true)
                    .ofCsvRecord(text)
                    .forEach(line -> reader.take(line).map(meaning).ifPresent(items::add));
        } catch (CsvParseException e) {
            throw new BadInputException(file.location() + " is not valid CSV; check its quotes. " + e.getMessage(), e);
        }
        if (reader.header.isEmpty()) {
            throw new BadInputException(file.at(1) + ": there is no header; " + columns.advice());
        }
        return items;
    }

    private Optional<Row> take(CsvRecord line) {
        List<String> fields = line.getFields();
        String place = file.at(line.getStartingLineNumber());
        if (line.isComment() && SHEET_ERROR.matcher(fields.get(0)).lookingAt()) {
            throw new BadInputException(place + " begins with a spreadsheet's error; mend that cell");
        }
        if (line.isComment() || fields.stream().allMatch(String::isBlank)) {
            return Optional.empty();
        }
        if (header.isEmpty()) {
            takeHeader(fields, place);
            return Optional.empty();
        }
        int lastNeeded = header.indexOf(columns.needed().get(columns.needed().size() - 1));
        for (int i = lastNeeded + 1; i < fields.size(); i++) {
            if ((i >= header.size() || header.get(i).isEmpty())
                    && !fields.get(i).isBlank()) {
                throw new BadInputException(place + " has " + Words.quote(fields.get(i)) + " under no column name; "
                        + "remove it, or, if a decimal comma split a number, write a point");
            }
        }
        return Optional.of(new Row(header, fields, separator == ';' ? ',' : '.', place));
    }

    private void takeHeader(List<String> fields, String place) {
        List<String> names = fields.stream().map(this::columnOf).toList();
        if (names.stream().filter(columns.needed()::contains).count() < 2) {
            if (fields.stream()
                            .filter(field -> Words.tryNumber(field).isPresent())
                            .count()
                    >= columns.needed().size() - 1) {
                throw new BadInputException(
                        place + " holds a " + columns.item() + " before any header; " + columns.advice());
            }
            return;
        }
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
