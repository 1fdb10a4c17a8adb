package dev.waybake.internal.format;

import dev.waybake.internal.util.Digests;
import dev.waybake.map.BadInputException;
import dev.waybake.map.MapSource;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;

/** A pack is an uncompressed zip of the manifest and the table files. The same tables give the same bytes. */
public final class Packs {
    private static final int BUFFER_BYTES = 1 << 16;

    private Packs() {}

    /** Writes a pack and leaves the stream open. */
    public static void write(TableSource tables, OutputStream out) throws IOException {
        ZipOutputStream zip = new ZipOutputStream(out);
        Manifest manifest =
                tables.copyTo((name, bytes) -> add(zip, name, bytes), MapSource.packed(tables.properties()));
        add(zip, FileNames.MANIFEST, manifest.encode());
        zip.finish();
    }

    /** Whether a file is a pack and holds nothing else, unlike a jar or a user's zip of a tables folder. */
    public static boolean isPack(Path file) throws IOException {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            ZipEntry manifest = zip.getEntry(FileNames.MANIFEST);
            if (manifest == null || manifest.getMethod() != ZipEntry.STORED) {
                return false;
            }
            Set<String> names = new HashSet<>(Set.of(FileNames.MANIFEST));
            names.addAll(Manifest.readFrom(filesOf(zip)).files().keySet());
            return zip.stream().allMatch(entry -> names.contains(entry.getName()));
        } catch (ZipException | BadInputException notAPack) {
            return false;
        }
    }

    /** The files of an open pack, each read when it is asked for. */
    public static FileSource filesOf(ZipFile zip) {
        return new OpenPack(zip);
    }

    /** The files of a pack, all read now; the stream stays open. */
    public static FileSource filesOf(InputStream pack, String location) {
        Map<String, byte[]> files = new HashMap<>();
        String place = location;
        try {
            ZipInputStream zip = new ZipInputStream(pack);
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                place = location + "/" + entry.getName();
                files.put(entry.getName(), drain(zip));
            }
        } catch (IOException | IllegalArgumentException e) {
            throw unreadable(place, e);
        }
        return new ReadPack(location, files);
    }

    public static BadInputException unreadable(String place, Exception cause) {
        return new BadInputException(
                place + " is cut, altered or not a pack (" + cause.getMessage()
                        + "); give a whole file from `waybake pack`, or the folder that `waybake bake` wrote",
                cause);
    }

    private static void add(ZipOutputStream zip, String name, byte[] bytes) throws IOException {
        ZipEntry entry = new ZipEntry(name);
        entry.setMethod(ZipEntry.STORED);
        entry.setSize(bytes.length);
        entry.setCrc(Integer.toUnsignedLong(Digests.crc32(bytes, bytes.length)));
        // Zip keeps local time, so one local time gives the same bytes in every zone.
        entry.setTime(LocalDateTime.of(2000, 1, 2, 12, 0)
                .atZone(ZoneId.systemDefault())
                .toInstant()
                .toEpochMilli());
        zip.putNextEntry(entry);
        zip.write(bytes);
    }

    private static byte[] drain(InputStream in) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        byte[] buffer = new byte[BUFFER_BYTES];
        for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
            bytes.write(buffer, 0, count);
        }
        return bytes.toByteArray();
    }

    private record ReadPack(String location, Map<String, byte[]> files) implements FileSource {
        @Override
        public byte @Nullable [] read(String name) {
            return files.get(name);
        }
    }

    private record OpenPack(ZipFile zip) implements FileSource {
        @Override
        public byte @Nullable [] read(String name) throws IOException {
            ZipEntry entry = zip.getEntry(name);
            if (entry == null) {
                return null;
            }
            try (InputStream in = zip.getInputStream(entry)) {
                return drain(in);
            }
        }

        @Override
        public byte @Nullable [] read(String name, int offset, int length) throws IOException {
            ZipEntry entry = zip.getEntry(name);
            if (entry == null) {
                return null;
            }
            try (DataInputStream in = new DataInputStream(zip.getInputStream(entry))) {
                byte[] bytes = new byte[length];
                if (in.skipBytes(offset) < offset) {
                    return null;
                }
                in.readFully(bytes);
                return bytes;
            }
        }

        @Override
        public long size(String name) {
            ZipEntry entry = zip.getEntry(name);
            return entry == null ? -1 : entry.getSize();
        }

        @Override
        public String location() {
            return zip.getName();
        }
    }
}
