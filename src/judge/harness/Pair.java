// LeetCode gives its solutions this class, which a JDK no longer has.
package javafx.util;

import java.util.AbstractMap;

public class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
  private static final long serialVersionUID = 1;

  public Pair(K key, V value) {
    super(key, value);
  }
}
