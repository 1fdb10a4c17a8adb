package dev.waybake.internal.format;

import com.grack.nanojson.JsonArray;
import com.grack.nanojson.JsonObject;
import java.util.ArrayList;
import java.util.List;

/** The entries of a manifest's {@code files}, in each version of the format. */
final class FileEntries {
    private FileEntries() {}

    static TableFile read(JsonObject entry, int version) {
        if (version == Manifest.FIRST_VERSION) {
            return TableFile.ofOnePart(
                    entry.getString("part"),
                    entry.getString("content"),
                    entry.getInt("size"),
                    entry.getString("crc32"));
        }
        List<StoredPart> parts = new ArrayList<>();
        for (Object item : entry.getArray("parts")) {
            JsonObject part = (JsonObject) item;
            parts.add(new StoredPart(
                    part.getString("part"),
                    part.getString("content"),
                    part.getInt("rows"),
                    part.getInt("offset"),
                    part.getInt("size"),
                    part.getString("crc32")));
        }
        return new TableFile(
                entry.getString("name"),
                entry.getLong("size"),
                entry.getString("crc32"),
                entry.getString("footer_crc32"),
                parts);
    }

    static JsonObject write(TableFile file, int version) {
        if (version == Manifest.FIRST_VERSION) {
            StoredPart whole = file.parts().get(0);
            return JsonObject.builder()
                    .value("part", whole.part())
                    .value("name", file.name())
                    .value("size", file.size())
                    .value("crc32", file.checksum())
                    .value("content", whole.content())
                    .done();
        }
        JsonArray parts = new JsonArray();
        for (StoredPart part : file.parts()) {
            parts.add(JsonObject.builder()
                    .value("part", part.part())
                    .value("rows", part.rows())
                    .value("offset", part.offset())
                    .value("size", part.size())
                    .value("crc32", part.checksum())
                    .value("content", part.content())
                    .done());
        }
        return JsonObject.builder()
                .value("name", file.name())
                .value("size", file.size())
                .value("crc32", file.checksum())
                .value("footer_crc32", file.footerChecksum())
                .value("parts", parts)
                .done();
    }
}
