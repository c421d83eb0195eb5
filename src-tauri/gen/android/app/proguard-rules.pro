# Called from Rust, where R8 cannot see it.
-keepclassmembers class io.spiderette.solitaire.MainActivity {
  public void setFelt(int);
}
