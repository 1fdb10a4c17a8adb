package dev.waybake.internal.format;

import com.grack.nanojson.JsonArray;
import com.grack.nanojson.JsonObject;
import com.grack.nanojson.JsonParser;
import com.grack.nanojson.JsonParserException;
import com.grack.nanojson.JsonWriter;
import dev.waybake.map.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The one file that says which files are the tables. Replacing it publishes a bake.
 *
 * @param description see {@link TableSource#description}
 * @param properties see {@link TableSource#properties}
 * @param digest see {@link TableSource#digest}
 * @param files each part's file
 */
public record Manifest(
        JsonObject description, Map<String, String> properties, String digest, SortedMap<String, TableFile> files) {
    /** The version of the table format. */
    public static final int VERSION = 1;

    private static final String FORMAT = "waybake";

    public static Manifest of(JsonObject description, Map<String, String> properties, Collection<TableFile> files) {
        SortedMap<String, TableFile> byPart = new TreeMap<>();
        SortedMap<String, String> contents = new TreeMap<>();
        for (TableFile file : files) {
            byPart.put(file.part(), file);
            contents.put(file.part(), file.content());
        }
        return new Manifest(description, properties, digest(description, contents), byPart);
    }

    static String digest(JsonObject description, SortedMap<String, String> contentByPart) {
        return Hashes.of(JsonWriter.string(List.of(description, contentByPart)));
    }

    /** Whether a bake may replace this file: it is one of our manifests, even if cut short, and not a user's file. */
    public static boolean isOurs(byte[] bytes) {
        String text = new String(bytes, StandardCharsets.UTF_8).replaceAll("[\\s\\uFEFF]", "");
        String mark = "{\"format\":\"" + FORMAT + "\"";
        return text.startsWith(mark)
                || mark.startsWith(text)
                || Stream.of("digest", "part", "crc32", "content").allMatch(key -> text.contains("\"" + key + "\":"));
    }

    /** Reads and checks a manifest: its version first, then its own checksum. */
    public static Manifest readFrom(FileSource source) {
        String place = source.locate(FileNames.MANIFEST);
        try {
            byte[] bytes = source.read(FileNames.MANIFEST);
            if (bytes == null) {
                throw new BadInputException(place + " is missing, so there are no baked tables here;"
                        + " give the folder that `waybake bake` wrote, or a file from `waybake pack`");
            }
            JsonObject json = JsonParser.object().from(new ByteArrayInputStream(bytes));
            check(json, place);
            return of(json, place);
        } catch (JsonParserException e) {
            throw damaged(place, "is cut or altered (" + e.getMessage() + ")");
        } catch (IOException e) {
            throw damaged(place, "cannot be read (" + e + ")");
        }
    }

    private static void check(JsonObject json, String place) {
        if (!FORMAT.equals(json.get("format"))) {
            throw damaged(place, "is not a Waybake manifest");
        }
        if (json.getDouble("version") != VERSION) {
            throw new BadInputException(
                    place + " has format version " + json.get("version") + ", but this Waybake reads" + " version "
                            + VERSION + "; bake the map again, or use the Waybake that baked it");
        }
        Object checksum = json.remove("checksum");
        if (!checksumOf(json).equals(checksum)) {
            throw damaged(place, "has been altered: its checksum does not match");
        }
    }

    private static Manifest of(JsonObject json, String place) {
        Map<String, String> properties = new TreeMap<>();
        for (Map.Entry<String, Object> property : json.getObject("properties").entrySet()) {
            properties.put(property.getKey(), String.valueOf(property.getValue()));
        }
        SortedMap<String, TableFile> files = new TreeMap<>();
        for (Object item : json.getArray("files")) {
            JsonObject entry = (JsonObject) item;
            String part = entry.getString("part");
            if (part.contains("..")) {
                throw damaged(place, "names a file outside its folder");
            }
            files.put(
                    part,
                    new TableFile(part, entry.getString("content"), entry.getLong("size"), entry.getString("crc32")));
        }
        return new Manifest(
                json.getObject("description"),
                Collections.unmodifiableMap(properties),
                json.getString("digest"),
                files);
    }

    static BadInputException damaged(String place, String fault) {
        return new BadInputException(place + " " + fault + "; copy the tables again, or bake them again");
    }

    /** Taken without white space, so that line endings changed by version control do no harm. */
    private static String checksumOf(JsonObject json) {
        return Hashes.checksum(JsonWriter.string(json));
    }

    public byte[] encode() {
        List<JsonObject> entries = new ArrayList<>();
        for (TableFile file : files.values()) {
            entries.add(JsonObject.builder()
                    .value("part", file.part())
                    .value("name", file.name())
                    .value("size", file.size())
                    .value("crc32", file.checksum())
                    .value("content", file.content())
                    .done());
        }
        JsonObject json = new JsonObject();
        json.put("format", FORMAT);
        json.put("version", VERSION);
        json.put("digest", digest);
        json.put("description", description);
        json.put("properties", new TreeMap<>(properties));
        json.put("files", new JsonArray(entries));
        json.put("checksum", checksumOf(json));
        return (JsonWriter.indent(" ").string().value(json).done() + "\n").getBytes(StandardCharsets.UTF_8);
    }
}
