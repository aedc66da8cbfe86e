package org.sandtable.orders;

import com.google.inject.Injector;
import java.util.Locale;
import org.sandtable.orders.ide.OrdersIdeSetup;

/** The way to the language's Xtext services, the same with and without OSGi. */
public final class OrdersLanguage {
    public static final String EXTENSION = ".orders";

    private static final Injector INJECTOR = new OrdersIdeSetup().createInjectorAndDoEMFRegistration();

    private OrdersLanguage() {}

    public static boolean isSource(String fileName) {
        return fileName.toLowerCase(Locale.ROOT).endsWith(EXTENSION);
    }

    public static <T> T service(Class<T> type) {
        return INJECTOR.getInstance(type);
    }
}
