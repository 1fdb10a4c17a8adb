package dev.waybake.internal.publish;

import dev.waybake.internal.bake.Receipt;
import dev.waybake.internal.format.Columns;
import dev.waybake.internal.format.FileNames;
import dev.waybake.internal.format.Gzip;
import dev.waybake.internal.format.Hashes;
import dev.waybake.internal.format.RawColumns;
import dev.waybake.internal.format.Storage;
import dev.waybake.internal.format.TableFile;
import dev.waybake.map.BadInputException;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A workspace in the output folder, which any number of processes use at once. Every file's name stands for its
 * content, so a step that runs twice does no harm, and nothing is trusted before it is checked.
 */
public final class StoredWorkspace extends SharingWorkspace {
    /**
     * What one workspace object has remembered, for the driver to gather.
     *
     * @param kept the receipts that a later bake may reuse
     * @param recalled how many steps an earlier bake had already done
     */
    public record Ledger(Map<String, Receipt> kept, int recalled) implements Serializable {}

    private record Index(Map<String, Receipt> receipts) {}

    /** Holds the kept receipts of the last finished bake. */
    static final String INDEX = FileNames.sealed(FileNames.CACHE + "reuse-", ".index");

    private static final String KEEP = "keep/";
    private static final int HASH_DIGITS = 32;

    private final Site site;
    private final Map<String, Receipt> kept = new ConcurrentHashMap<>();
    private final AtomicInteger recalled = new AtomicInteger();

    public StoredWorkspace(Site site) {
        super(StepMemory.ofProcess(), site.id());
        this.site = site;
    }

    @Override
    public String put(Columns parcel) {
        byte[] bytes = RawColumns.encode(parcel);
        String handle = handleOf(bytes);
        Publication.writeOnce(site.out(), parcelName(handle), Gzip.compress(bytes));
        memory.parcels.get(handle, Columns.class, bytes.length, () -> parcel);
        return handle;
    }

    @Override
    public Columns get(String handle) {
        return memory.parcels.get(handle, Columns.class, lengthOf(handle), () -> {
            byte[] bytes = unpack(readParcel(site.out(), handle), handle);
            if (bytes == null) {
                throw new BadInputException(site.out().locate(parcelName(handle)) + " was written but is missing or"
                        + " altered; the output folder must be on storage that the driver and every executor share");
            }
            return RawColumns.decode(bytes);
        });
    }

    @Override
    public String write(String part, Columns table) {
        TableFile.Encoded encoded = TableFile.encode(part, table);
        Publication.writeOnce(site.out(), encoded.file().name(), encoded.bytes());
        return encoded.file().handle();
    }

    @Override
    public Receipt remember(String key, Supplier<Receipt> work) {
        String id = idOf(key);
        String name = FileNames.sealed(FileNames.CACHE + "receipts/" + id, ".receipt");
        Receipt receipt = ReceiptFile.read(site.out(), name).get(id);
        if (receipt == null || !fetch(receipt, site.out())) {
            receipt = key.startsWith(KEEP) ? borrow(id) : null;
        }
        if (receipt == null) {
            receipt = work.get();
            Publication.writeOnce(site.out(), name, ReceiptFile.encode(Map.of(id, receipt)));
        } else {
            recalled.incrementAndGet();
        }
        if (key.startsWith(KEEP)) {
            kept.put(id, receipt);
        }
        return receipt;
    }

    public Site site() {
        return site;
    }

    public Ledger ledger() {
        return new Ledger(new HashMap<>(kept), recalled.get());
    }

    /** Adds what another process's workspace remembered. */
    public void absorb(Ledger ledger) {
        kept.putAll(ledger.kept());
        recalled.addAndGet(ledger.recalled());
    }

    String idOf(String key) {
        return Hashes.of(site.build() + "/" + key).substring(0, HASH_DIGITS);
    }

    static String parcelName(String handle) {
        return FileNames.sealed(FileNames.CACHE + "parcels/" + handle + "-", ".parcel");
    }

    /** The receipts that the old bake kept. */
    Map<String, Receipt> oldReceipts() {
        Storage old = site.old();
        return old == null
                ? Map.of()
                : shared(INDEX, Index.class, 1 << 20, () -> new Index(ReceiptFile.read(old, INDEX)))
                        .receipts();
    }

    /** The old bake's receipt, once all that it names is in the output folder; null if any of it is lost. */
    @Nullable
    Receipt borrow(String id) {
        Storage old = site.old();
        Receipt receipt = oldReceipts().get(id);
        return old != null && receipt != null && fetch(receipt, old) ? receipt : null;
    }

    private boolean fetch(Receipt receipt, Storage from) {
        for (String handle : receipt.parcels()) {
            byte[] file = readParcel(from, handle);
            if (unpack(file, handle) == null || !copy(parcelName(handle), file, from)) {
                return false;
            }
        }
        for (String handle : receipt.parts()) {
            TableFile file = TableFile.ofHandle(handle);
            if (!copy(file.name(), readPart(from, file), from)) {
                return false;
            }
        }
        return true;
    }

    private boolean copy(String name, byte @Nullable [] bytes, Storage from) {
        if (bytes != null && !from.location().equals(site.out().location())) {
            Publication.writeOnce(site.out(), name, bytes);
        }
        return bytes != null;
    }

    private static String handleOf(byte[] parcel) {
        return Hashes.of(parcel).substring(0, HASH_DIGITS) + "-" + parcel.length;
    }

    private static int lengthOf(String handle) {
        return Integer.parseInt(handle.substring(HASH_DIGITS + 1));
    }

    private static byte @Nullable [] readParcel(Storage from, String handle) {
        try {
            return from.read(parcelName(handle));
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + from.locate(parcelName(handle)), e);
        }
    }

    /** A parcel's plain bytes, or null if its file is missing or damaged. */
    private static byte @Nullable [] unpack(byte @Nullable [] file, String handle) {
        try {
            byte[] bytes = file == null ? null : Gzip.expand(file, 0, file.length, lengthOf(handle));
            return bytes != null && handleOf(bytes).equals(handle) ? bytes : null;
        } catch (IOException damaged) {
            return null;
        }
    }

    private static byte @Nullable [] readPart(Storage from, TableFile file) {
        try {
            return file.readFrom(from);
        } catch (BadInputException damaged) {
            return null;
        }
    }
}
