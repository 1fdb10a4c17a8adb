package dev.waybake.jobs.bake;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.UncheckedIOException;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Values as bytes, by Java's own serialisation. A Spark session may use Kryo, which cannot write records. */
public final class SerialForm {
    private SerialForm() {}

    public static byte[] encode(Object value) {
        return encode(value, UnaryOperator.identity());
    }

    /** Writes each object that the value holds as what {@code replace} gives for it. */
    public static byte[] encode(Object value, UnaryOperator<Object> replace) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes) {
            {
                enableReplaceObject(true);
            }

            @Override
            protected Object replaceObject(Object held) {
                return replace.apply(held);
            }
        }) {
            out.writeObject(value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** Decodes what another process of this same job encoded. */
    @SuppressWarnings("TypeParameterUnusedInFormals")
    public static <T> T decode(byte[] bytes) {
        return decode(bytes, null, UnaryOperator.identity());
    }

    /** Reads each object as what {@code resolve} gives for it. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    public static <T> T decode(byte[] bytes, @Nullable ObjectInputFilter filter, UnaryOperator<Object> resolve) {
        try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes)) {
            {
                enableResolveObject(true);
            }

            @Override
            protected Object resolveObject(Object held) {
                return resolve.apply(held);
            }
        }) {
            if (filter != null) {
                in.setObjectInputFilter(filter);
            }
            return (T) in.readObject();
        } catch (IOException | ClassNotFoundException e) {
            throw new UncheckedIOException(new IOException(e));
        }
    }
}
