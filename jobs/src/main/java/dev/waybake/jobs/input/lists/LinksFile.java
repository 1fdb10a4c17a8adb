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
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a CSV file of links. Its header sets the separator and the order of the columns. */
public final class LinksFile {
    private static final List<String> COLUMNS = List.of("x1", "y1", "x2", "y2", "cost");
    private static final String TWO_WAY = "twoway";
    private static final String ADVICE = "begin with the header x1,y1,x2,y2,cost and, if you like, two_way";
    private static final Pattern SEPARATOR_AFTER_NAME = Pattern.compile("(?i)\\b[xy][ _-]?[12][\" ]*([,;\t|])");

    private final InputFile file;
    private final Consumer<String> notes;
    private final char separator;
    private final List<PlacedLink> links = new ArrayList<>();
    private List<String> header = List.of();

    private LinksFile(InputFile file, char separator, Consumer<String> notes) {
        this.file = file;
        this.separator = separator;
        this.notes = notes;
    }

    /** The links, in the file's order. */
    public static List<PlacedLink> read(InputFile file, Consumer<String> notes) {
        String text = TextFile.read(file);
        Matcher name = SEPARATOR_AFTER_NAME.matcher(text);
        LinksFile reader = new LinksFile(file, name.find() ? name.group(1).charAt(0) : ',', notes);
        try {
            CsvReader.builder()
                    .fieldSeparator(reader.separator)
                    .commentStrategy(CommentStrategy.SKIP)
                    .allowExtraFields(true)
                    .allowMissingFields(true)
                    .trimWhitespacesAroundQuotes(true)
                    .ofCsvRecord(text)
                    .forEach(reader::take);
        } catch (CsvParseException e) {
            throw new BadInputException(file.location() + " is not valid CSV; check its quotes. " + e.getMessage(), e);
        }
        if (reader.header.isEmpty()) {
            throw new BadInputException(file.at(1) + ": there is no header; " + ADVICE);
        }
        return reader.links;
    }

    private void take(CsvRecord record) {
        List<String> fields = record.getFields();
        String place = file.at(record.getStartingLineNumber());
        if (fields.stream().allMatch(String::isBlank)) {
            return;
        }
        if (header.isEmpty()) {
            takeHeader(fields, place);
        } else {
            links.add(link(fields, place));
        }
    }

    private void takeHeader(List<String> fields, String place) {
        List<String> names = fields.stream().map(Words::key).toList();
        if (names.stream().filter(COLUMNS::contains).count() < 2) {
            if (fields.stream().filter(f -> Words.tryNumber(f).isPresent()).count() >= 4) {
                throw new BadInputException(place + " holds a link before any header; " + ADVICE);
            }
            return;
        }
        for (String column : COLUMNS) {
            if (!names.contains(column)) {
                throw new BadInputException(place + ": the header has no column " + column + "; " + ADVICE);
            }
        }
        for (int i = 0; i < names.size(); i++) {
            String name = names.get(i);
            boolean known = COLUMNS.contains(name) || name.equals(TWO_WAY);
            if (known && names.indexOf(name) != i) {
                throw new BadInputException(place + ": the header has " + fields.get(i) + " twice; remove one");
            }
            if (!known && !name.isEmpty()) {
                notes.accept("Ignored the column " + Words.quote(fields.get(i)) + " of " + file.location()
                        + "; the columns that count are x1, y1, x2, y2, cost and two_way");
            }
        }
        header = names;
    }

    private PlacedLink link(List<String> fields, String place) {
        for (int i = 0; i < fields.size(); i++) {
            boolean named = i < header.size() && !header.get(i).isEmpty();
            if (!named && i > header.indexOf("cost") && !fields.get(i).isBlank()) {
                throw new BadInputException(place + " has " + Words.quote(fields.get(i)) + " under no column name; "
                        + "remove it, or, if a decimal comma split the cost, write a point");
            }
        }
        char mark = separator == ';' ? ',' : '.';
        int[] ends = new int[4];
        for (int i = 0; i < ends.length; i++) {
            ends[i] = Words.whole(field(fields, COLUMNS.get(i)), mark, place + ": " + COLUMNS.get(i));
        }
        double cost = Words.number(field(fields, "cost"), mark, place + ": the cost");
        return PlacedLink.of(ends, cost, Words.truth(field(fields, TWO_WAY), place + ": two_way"), place, notes);
    }

    private String field(List<String> fields, String column) {
        int index = header.indexOf(column);
        return index >= 0 && index < fields.size() ? fields.get(index) : "";
    }
}
