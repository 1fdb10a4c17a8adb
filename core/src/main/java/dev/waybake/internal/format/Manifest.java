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
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The one file that says which files are the tables. Replacing it publishes a bake.
 *
 * @param version see {@link TableSource#version}
 * @param description see {@link TableSource#description}
 * @param properties see {@link TableSource#properties}
 * @param digest see {@link TableSource#digest}
 * @param files the Parquet files, by name
 */
public record Manifest(
        int version,
        JsonObject description,
        Map<String, String> properties,
        String digest,
        SortedMap<String, TableFile> files) {
    /** The version of the table format that bakes write. */
    public static final int VERSION = 2;

    /** Has a file for each part, and hashes JSON as nanojson writes it. */
    public static final int FIRST_VERSION = 1;

    /** The property that keeps the digest of the map's version 1 tables, by which their saved games know the map. */
    public static final String FIRST_DIGEST = "tables.v1_digest";

    private static final String FORMAT = "waybake";

    public static Manifest of(JsonObject description, Map<String, String> properties, Collection<TableFile> files) {
        SortedMap<String, TableFile> byName = new TreeMap<>();
        Map<String, String> contents = new HashMap<>();
        for (TableFile file : files) {
            byName.put(file.name(), file);
            file.parts().forEach(part -> contents.put(part.part(), part.content()));
        }
        return new Manifest(VERSION, description, properties, digest(description, contents), byName);
    }

    static String digest(JsonObject description, Map<String, String> contentByPart) {
        return Hashes.of(CanonicalJson.of(Map.of("description", description, "parts", contentByPart)));
    }

    /**
     * Whether a bake may replace this file: it is one of our manifests, even if cut short, and not a user's file. One
     * that is cut before it names the format is ours only among other files of ours.
     */
    public static boolean isOurs(byte[] bytes, Storage folder) throws IOException {
        String text = new String(bytes, StandardCharsets.UTF_8).replaceAll("[\\s\\uFEFF]", "");
        String mark = "{\"format\":\"" + FORMAT + "\"";
        return text.startsWith(mark)
                || (mark.startsWith(text) && folder.list().keySet().stream().anyMatch(FileNames::isSealed))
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
        if (json.getDouble("version") != VERSION && json.getDouble("version") != FIRST_VERSION) {
            throw new BadInputException(place + " has format version " + json.get("version")
                    + ", but this Waybake reads versions " + FIRST_VERSION + " and " + VERSION
                    + "; bake the map again, or use the Waybake that baked it");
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
        int version = json.getInt("version");
        SortedMap<String, TableFile> files = new TreeMap<>();
        for (Object entry : json.getArray("files")) {
            TableFile file = FileEntries.read((JsonObject) entry, version);
            if (file.name().contains("..")) {
                throw damaged(place, "names a file outside its folder");
            }
            files.put(file.name(), file);
        }
        return new Manifest(
                version,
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
        return Hashes.checksum(
                json.getInt("version") == FIRST_VERSION ? JsonWriter.string(json) : CanonicalJson.of(json));
    }

    public byte[] encode() {
        JsonArray entries = new JsonArray();
        files.values().forEach(file -> entries.add(FileEntries.write(file, version)));
        JsonObject json = new JsonObject();
        json.put("format", FORMAT);
        json.put("version", version);
        json.put("digest", digest);
        json.put("description", description);
        json.put("properties", new TreeMap<>(properties));
        json.put("files", entries);
        json.put("checksum", checksumOf(json));
        return (JsonWriter.indent(" ").string().value(json).done() + "\n").getBytes(StandardCharsets.UTF_8);
    }
}
