package dev.waybake.jobs.input.tree;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.waybake.jobs.input.InputFile;
import dev.waybake.jobs.input.Words;
import dev.waybake.map.BadInputException;
import java.io.IOException;
import java.util.Locale;
import java.util.Set;

/** Reads the JSON of Tiled and LDtk. The cells of layers go straight into {@link CellData}. */
public final class JsonTree {
    /** The largest number that a cell can hold. */
    static final long MAX_CELL = 0xFFFF_FFFFL;

    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .build();
    private static final Set<String> HOLDERS_OF_CELLS = Set.of("layers", "chunks", "layerinstances");
    private static final Set<String> CELLS = Set.of("data", "intgridcsv");

    /** LDtk's pictures are most of its files, at an object a tile. Their nodes hold only how many there were. */
    private static final Set<String> ONLY_COUNTED = Set.of("autolayertiles", "gridtiles", "entityinstances");

    private final InputFile file;
    private final JsonParser parser;

    private JsonTree(InputFile file, JsonParser parser) {
        this.file = file;
        this.parser = parser;
    }

    public static Node read(InputFile file) {
        return file.read(in -> {
            try (JsonParser parser = FACTORY.createParser(in)) {
                return new JsonTree(file, parser).document();
            }
        });
    }

    /** Whether the file is a JSON object with all these keys; it is read no further than it takes to tell. */
    public static boolean hasKeys(InputFile file, Set<String> keys) {
        return file.read(in -> {
            try (JsonParser parser = FACTORY.createParser(in)) {
                int found = 0;
                parser.nextToken();
                while (found < keys.size() && parser.nextToken() == JsonToken.FIELD_NAME) {
                    found += keys.contains(lower(parser.currentName())) ? 1 : 0;
                    parser.nextToken();
                    parser.skipChildren();
                }
                return found == keys.size();
            } catch (JsonProcessingException notJson) {
                return false;
            }
        });
    }

    private Node document() throws IOException {
        try {
            Node root = new Node(file, 1, "");
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                throw root.refuse("this is not a JSON object; the file must begin with {");
            }
            readObject(root);
            if (parser.nextToken() != null) {
                throw new BadInputException(file.at(line()) + ": there is more after the closing }; remove it");
            }
            return root;
        } catch (JsonProcessingException e) {
            throw new BadInputException(
                    file.at(parser.currentLocation().getLineNr()) + " is not valid JSON: "
                            + e.getOriginalMessage().replaceAll(" ?\\([^(]*\\[Source.*|: enable `.*", "")
                            + "; save it again from the editor",
                    e);
        }
    }

    private void readValue(Node node) throws IOException {
        switch (parser.currentToken()) {
            case START_OBJECT -> readObject(node);
            case START_ARRAY -> {
                node.markAsList();
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    readValue(node.add(node.key(), line()));
                }
            }
            case VALUE_NULL -> {}
            default -> node.setText(parser.getText());
        }
    }

    private void readObject(Node node) throws IOException {
        boolean holdsCells = HOLDERS_OF_CELLS.contains(lower(node.key()));
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            Node child = node.add(parser.currentName(), line());
            JsonToken token = parser.nextToken();
            if (holdsCells && CELLS.contains(lower(child.key())) && token != JsonToken.VALUE_NULL) {
                child.setCells(readCells(child));
            } else if (holdsCells && ONLY_COUNTED.contains(lower(child.key())) && token == JsonToken.START_ARRAY) {
                child.setText(Integer.toString(countItems()));
            } else {
                readValue(child);
            }
        }
    }

    private CellData readCells(Node node) throws IOException {
        CellData cells = new CellData();
        if (parser.currentToken() == JsonToken.VALUE_STRING) {
            try {
                parser.readBinaryValue(cells);
            } catch (IllegalArgumentException e) {
                throw node.refuse("the layer's data is not base64; save it again from the editor");
            }
            return cells;
        }
        if (parser.currentToken() != JsonToken.START_ARRAY) {
            throw node.refuse("'" + node.key() + "' must be a list of numbers");
        }
        for (JsonToken token = parser.nextToken(); token != JsonToken.END_ARRAY; token = parser.nextToken()) {
            long value = token == JsonToken.VALUE_NUMBER_INT ? parser.getLongValue() : spelledNumber();
            if (value < 0 || value > MAX_CELL) {
                throw new BadInputException(file.at(line()) + ": a cell holds " + Words.quote(parser.getText())
                        + "; each must be a whole number from 0 to " + MAX_CELL);
            }
            cells.addNumber((int) value);
        }
        return cells;
    }

    /** Scripts that write maps may spell 1 as 1.0 or "1"; anything else gives -1. */
    private long spelledNumber() throws IOException {
        double value = Words.tryNumber(parser.getText()).orElse(-1);
        return value == Math.rint(value) ? (long) value : -1;
    }

    private int countItems() throws IOException {
        int count = 0;
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            parser.skipChildren();
            count++;
        }
        return count;
    }

    private int line() {
        return parser.currentTokenLocation().getLineNr();
    }

    private static String lower(String key) {
        return key.toLowerCase(Locale.ROOT);
    }
}
