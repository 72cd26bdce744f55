// Calls a solution in Java, and writes what it returned. See src/judge/runner.hpp.
package wordladder;

import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.StringJoiner;
import java.util.TreeSet;

final class Harness {
  private Harness() {}

  /** It does not even turn a value into text, which is slow for a queue of thousands. */
  private static final class Silence extends PrintStream {
    Silence() {
      super(OutputStream.nullOutputStream());
    }

    @Override public void print(Object value) {}
    @Override public void print(String value) {}
    @Override public void println(Object value) {}
    @Override public void println(String value) {}
    @Override public PrintStream format(String format, Object... values) { return this; }
  }

  /** Returns the words as that type, or null if it is no collection of strings. */
  private static Object wordsAs(Class<?> type, List<String> words) {
    if (type.isAssignableFrom(ArrayList.class)) return new ArrayList<>(words);
    if (type.isAssignableFrom(HashSet.class)) return new HashSet<>(words);
    if (type.isAssignableFrom(LinkedList.class)) return new LinkedList<>(words);
    if (type.isAssignableFrom(LinkedHashSet.class)) return new LinkedHashSet<>(words);
    if (type.isAssignableFrom(TreeSet.class)) return new TreeSet<>(words);
    return type == String[].class ? words.toArray(new String[0]) : null;
  }

  private static Method methodOf(Class<?> owner, String name) throws NoSuchMethodException {
    Method found = null;
    for (Method method : owner.getDeclaredMethods()) {
      Class<?>[] types = method.getParameterTypes();
      boolean fits = method.getName().equals(name) && types.length == 3 && types[0] == String.class
          && types[1] == String.class && wordsAs(types[2], new ArrayList<>()) != null;
      if (fits && (found == null || Modifier.isPublic(method.getModifiers()))) found = method;
    }
    if (found == null) {
      throw new NoSuchMethodException(name + " must take two strings, and a list or a set of them");
    }
    found.setAccessible(true);
    return found;
  }

  private static Object instanceOf(Class<?> type) throws ReflectiveOperationException {
    Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
    Constructor<?> maker =
        outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
    maker.setAccessible(true);
    return outer == null ? maker.newInstance() : maker.newInstance(instanceOf(outer));
  }

  private static String written(Object value) {
    if (value instanceof String) return "\"".concat((String) value).concat("\"");
    if (value instanceof Object[]) return written(Arrays.asList((Object[]) value));
    if (!(value instanceof Iterable)) return String.valueOf(value);
    StringJoiner all = new StringJoiner(",", "[", "]");
    for (Object each : (Iterable<?>) value) all.add(written(each));
    return all.toString();
  }

  private static void serve(String ownerName, String name, String cases, String answer)
      throws Exception {
    Class<?> owner = Class.forName(ownerName);
    Method method = methodOf(owner, name);
    boolean isStatic = Modifier.isStatic(method.getModifiers());
    if (!isStatic) instanceOf(owner); // A class that cannot be made is the fault of no case.
    List<String> lines = Files.readAllLines(Paths.get(cases));
    for (int at = 0; at < lines.size(); at += 3) {
      List<String> words = Arrays.asList(lines.get(at + 2).split(" "));
      Object result = method.invoke(isStatic ? null : instanceOf(owner), lines.get(at),
          lines.get(at + 1), wordsAs(method.getParameterTypes()[2], words));
      Files.write(Paths.get(answer), written(result).getBytes(StandardCharsets.UTF_8));
    }
  }

  public static void main(String[] arguments) {
    PrintStream errors = System.err;
    System.setOut(new Silence());
    System.setErr(System.out);
    try {
      serve(arguments[0], arguments[1], arguments[2], arguments[3]);
    } catch (Exception | LinkageError thrown) {
      boolean wraps = thrown instanceof InvocationTargetException
          || thrown instanceof ExceptionInInitializerError;
      Throwable error = wraps ? thrown.getCause() : thrown;
      errors.println(error);
      Arrays.stream(error.getStackTrace())
          .filter(frame -> frame.getModuleName() == null)
          .filter(frame -> !frame.getClassName().equals(Harness.class.getName()))
          .limit(3)
          .forEach(frame -> errors.println("    at " + frame));
      Runtime.getRuntime().halt(1);
    }
    Runtime.getRuntime().halt(0);
  }
}
