using System;
using System.Collections.Generic;
using System.Globalization;
using Shardwright.Logic;

/// <summary>Reads a driver's jobs from standard input, and prints a line of JSON for each.</summary>
static class Jobs
{
    public static void Run<T>(Func<T, string> work)
    {
        foreach (var job in (T[])Read(typeof(T[]))) Console.WriteLine(work(job));
    }

    public static string List<T>(IEnumerable<T> items) => $"[{string.Join(",", items)}]";
    public static string List(string first, string second) => $"[{first},{second}]";
    public static string Text(Vec v) => $"[{Text(v.X)},{Text(v.Y)},{Text(v.Z)}]";
    public static string Text(double value) => value.ToString("G17", CultureInfo.InvariantCulture);

    /// <summary>Fills public fields by name and skips unknown ones, as JsonUtility does. See linesOf in mono.ts.</summary>
    static object Read(Type type)
    {
        var line = Console.ReadLine();
        var rest = line.Substring(1);
        switch (line[0])
        {
            case '[':
                var items = Array.CreateInstance(type?.GetElementType() ?? typeof(object), int.Parse(rest));
                for (var i = 0; i < items.Length; i++) items.SetValue(Read(type?.GetElementType()), i);
                return items;
            case '{':
                var instance = type == null ? null : Activator.CreateInstance(type);
                for (var i = int.Parse(rest); i > 0; i--)
                {
                    var name = Console.ReadLine();
                    var field = type?.GetField(name);
                    var value = Read(field?.FieldType);
                    field?.SetValue(instance, value);
                }
                return instance;
            case '#':
                return Convert.ChangeType(BitConverter.Int64BitsToDouble(long.Parse(rest)), type ?? typeof(double));
            case '?':
                return rest == "true";
            default:
                return rest;
        }
    }
}
