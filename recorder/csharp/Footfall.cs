// Footfall's recorder for Unity, Godot .NET and any other C# 7 program. Put this file in the project, and
// libfootfall where the runtime finds native libraries. footfall.h documents each call.
//
// Define FOOTFALL_DISABLE to turn it off: the native library is then never loaded.
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;
using System.Threading;

namespace Footfall
{
    public enum Surface { Solid = 0, Sky = 1, Hazard = 2, Water = 3, Reachable = 4 }

    [StructLayout(LayoutKind.Sequential)]
    public struct Place
    {
        public double X, Y, Z;

        public Place(double x, double y, double z) { X = x; Y = y; Z = z; }
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Counters
    {
        public ulong Positions, Events, Dropped, Skipped;
        int failing;

        public bool Failing => failing != 0;
    }

    /// <summary>More about an event. Keep one and <see cref="Clear"/> it, and events make no garbage.</summary>
    public sealed class Details
    {
        public string Weapon;
        public uint OtherActor;
        public Place? OtherPlace;
        public double? Value;

        internal struct Entry { public string Name, Text; public double Number; }
        internal readonly List<Entry> Fields = new List<Entry>();

        public Details Field(string name, string text)
        {
            Fields.Add(new Entry { Name = name, Text = text ?? "" });
            return this;
        }

        public Details Field(string name, double number)
        {
            Fields.Add(new Entry { Name = name, Number = number });
            return this;
        }

        public Details Clear()
        {
            Weapon = null;
            OtherActor = 0;
            OtherPlace = null;
            Value = null;
            Fields.Clear();
            return this;
        }
    }

    /// <summary>
    /// One session. Any thread may use it, and may go on doing so while another disposes of it: those calls
    /// are ignored. Nothing throws; if the file or the native library can't be opened, <see cref="IsOpen"/>
    /// is false and <see cref="Error"/> says why.
    /// </summary>
    public sealed class Recorder : IDisposable
    {
        readonly Native.Session session = new Native.Session(IntPtr.Zero);
        string closedError = "";

        public Recorder(string path, string level, string build)
        {
#if !FOOTFALL_DISABLE
            try
            {
                var text = Utf8Scratch.Begin();
                session = new Native.Session(
                    Native.footfall_open(text.Add(path, Utf8Scratch.MaxPath), text.Add(level), text.Add(build)));
                if (!session.IsOpen) closedError = Native.Text(Native.footfall_error(IntPtr.Zero));
            }
            catch (SystemException missing) when (missing is TypeLoadException || missing is BadImageFormatException)
            {
                closedError = "libfootfall could not be loaded: " + missing.Message;
            }
#endif
        }

        public bool IsOpen => session.IsOpen;

        public string Error
        {
            get { using (var s = session.Use()) return s.Open ? Native.Text(Native.footfall_error(s.Handle)) : closedError; }
        }

        public Counters Counters
        {
            get
            {
                var counters = new Counters();
                using (var s = session.Use()) if (s.Open) Native.footfall_get_counters(s.Handle, out counters);
                return counters;
            }
        }

        /// <summary>Ends the session, and returns whether everything was stored.</summary>
        public bool Close()
        {
            if (!session.Close(out string error)) return false;
            closedError = error;
            return error.Length == 0;
        }

        public void Dispose() => Close();

        public uint Actor(string name)
        {
            using (var s = session.Use()) return s.Open ? Native.footfall_actor(s.Handle, Utf8Scratch.Begin().Add(name)) : 0;
        }

        public void Describe(uint actor, string tester = null, string role = null, string team = null)
        {
            using (var s = session.Use())
            {
                if (!s.Open) return;
                var text = Utf8Scratch.Begin();
                Native.footfall_describe(s.Handle, actor, text.Add(tester), text.Add(role), text.Add(team));
            }
        }

        public void Tag(string key, string value)
        {
            using (var s = session.Use())
            {
                if (!s.Open) return;
                var text = Utf8Scratch.Begin();
                Native.footfall_tag(s.Handle, text.Add(key), text.Add(value, Utf8Scratch.MaxText));
            }
        }

        public bool Frame(string name, double metresPerUnit = 0)
        {
            using (var s = session.Use())
                return s.Open && Native.footfall_frame(s.Handle, Utf8Scratch.Begin().Add(name), metresPerUnit) == 0;
        }

        public void Position(uint actor, double t, double x, double y, double z)
        {
            using (var s = session.Use()) if (s.Open) Native.footfall_position(s.Handle, actor, t, x, y, z);
        }

        public void Pose(uint actor, double t, double x, double y, double z, double yaw, double pitch, string state = null)
        {
            using (var s = session.Use())
                if (s.Open) Native.footfall_pose(s.Handle, actor, t, x, y, z, yaw, pitch, Utf8Scratch.Begin().Add(state));
        }

        public void Event(uint actor, double t, string kind, double x, double y, double z, Details details = null)
        {
            using (var s = session.Use())
            {
                if (!s.Open) return;
                var text = Utf8Scratch.Begin();
                var native = details == null ? new Native.Details() : text.Add(details);
                Native.footfall_event_with(s.Handle, actor, t, text.Add(kind), x, y, z, ref native);
            }
        }

        public void Number(uint actor, double t, string name, double value)
        {
            using (var s = session.Use())
                if (s.Open) Native.footfall_number(s.Handle, actor, t, Utf8Scratch.Begin().Add(name), value);
        }

        public void Break(uint actor)
        {
            using (var s = session.Use()) if (s.Open) Native.footfall_break(s.Handle, actor);
        }

        /// <summary>Three floats a vertex and three indices a triangle, as in Unity's Mesh.triangles.</summary>
        public bool LevelMesh(float[] xyz, int[] indices, Surface surface = Surface.Solid)
        {
            using (var s = session.Use())
                return s.Open && xyz != null && indices != null &&
                       Native.footfall_level_mesh(s.Handle, xyz, (UIntPtr)(xyz.Length / 3), indices,
                                                  (UIntPtr)(indices.Length / 3), surface) == 0;
        }

        public bool LevelPicture(byte[] image, Place min, Place max)
        {
            using (var s = session.Use())
                return s.Open && image != null &&
                       Native.footfall_level_picture(s.Handle, image, (UIntPtr)image.Length, ref min, ref max) == 0;
        }

        public bool LevelMarker(string kind, string name, Place at)
        {
            using (var s = session.Use())
            {
                if (!s.Open) return false;
                var text = Utf8Scratch.Begin();
                return Native.footfall_level_marker(s.Handle, text.Add(kind), text.Add(name), at.X, at.Y, at.Z) == 0;
            }
        }

        public bool LevelZone(string name, Place min, Place max)
        {
            using (var s = session.Use())
                return s.Open && Native.footfall_level_zone(s.Handle, Utf8Scratch.Begin().Add(name), ref min, ref max) == 0;
        }

        public void WaitWhenFull(bool wait)
        {
            using (var s = session.Use()) if (s.Open) Native.footfall_wait_when_full(s.Handle, wait ? 1 : 0);
        }

        public bool Flush()
        {
            using (var s = session.Use()) return s.Open && Native.footfall_flush(s.Handle) == 0;
        }
    }

    /// <summary>One call's arguments as UTF-8, in memory that each thread pins once, so calls make no garbage.</summary>
    sealed class Utf8Scratch
    {
        public const int MaxName = 255, MaxText = 4096, MaxPath = 32767, MaxFields = 32;

        [ThreadStatic] static Utf8Scratch own;

        // A UTF-16 unit takes at most three bytes, and each text is cut one unit past its limit.
        readonly byte[] bytes = new byte[(MaxFields + 1) * 3 * (MaxName + MaxText + 4)];
        readonly Native.Field[] fields = new Native.Field[MaxFields];
        GCHandle bytesPin, fieldsPin;
        int used;

        Utf8Scratch()
        {
            bytesPin = GCHandle.Alloc(bytes, GCHandleType.Pinned);
            fieldsPin = GCHandle.Alloc(fields, GCHandleType.Pinned);
        }

        ~Utf8Scratch()
        {
            bytesPin.Free();
            fieldsPin.Free();
        }

        public static Utf8Scratch Begin()
        {
            var scratch = own ?? (own = new Utf8Scratch());
            scratch.used = 0;
            return scratch;
        }

        /// <summary>Text over the limit stays over it, so that the recorder skips and counts the call.</summary>
        public IntPtr Add(string text, int limit = MaxName)
        {
            if (text == null) return IntPtr.Zero;
            IntPtr start = bytesPin.AddrOfPinnedObject() + used;
            used += Encoding.UTF8.GetBytes(text, 0, Math.Min(text.Length, limit + 1), bytes, used);
            bytes[used++] = 0;
            return start;
        }

        public Native.Details Add(Details details)
        {
            for (int i = 0; i < Math.Min(details.Fields.Count, MaxFields); ++i)
            {
                var field = details.Fields[i];
                fields[i] = new Native.Field { Name = Add(field.Name), Text = Add(field.Text, MaxText), Number = field.Number };
            }
            return new Native.Details
            {
                Weapon = Add(details.Weapon),
                OtherActor = details.OtherActor,
                HasOtherPlace = details.OtherPlace.HasValue ? 1 : 0,
                OtherPlace = details.OtherPlace.GetValueOrDefault(),
                HasValue = details.Value.HasValue ? 1 : 0,
                Value = details.Value.GetValueOrDefault(),
                Fields = fieldsPin.AddrOfPinnedObject(),
                FieldCount = (UIntPtr)details.Fields.Count,
            };
        }
    }

    static class Native
    {
        const string Library = "footfall";
        const CallingConvention C = CallingConvention.Cdecl;

        /// <summary>Owns the native session, and keeps it alive while any thread is inside a call.</summary>
        public sealed class Session
        {
            IntPtr handle;
            int users;

            public Session(IntPtr handle) { this.handle = handle; }

            ~Session() { Close(out string unread); }

            public bool IsOpen => Volatile.Read(ref handle) != IntPtr.Zero;

            public Lease Use()
            {
                if (!IsOpen) return new Lease();
                Interlocked.Increment(ref users);
                return new Lease(this, Volatile.Read(ref handle));
            }

            /// <summary>Returns false if it wasn't open. The error is empty when everything was stored.</summary>
            public bool Close(out string error)
            {
                error = "";
                IntPtr closing = Interlocked.Exchange(ref handle, IntPtr.Zero);
                if (closing == IntPtr.Zero) return false;
                while (Volatile.Read(ref users) != 0) Thread.Yield();
                if (footfall_close(closing) != 0) error = Text(footfall_error(IntPtr.Zero));
                return true;
            }

            public struct Lease : IDisposable
            {
                readonly Session owner;
                public readonly IntPtr Handle;

                public Lease(Session owner, IntPtr handle) { this.owner = owner; Handle = handle; }

                public bool Open => Handle != IntPtr.Zero;

                public void Dispose() { if (owner != null) Interlocked.Decrement(ref owner.users); }
            }
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Field { public IntPtr Name, Text; public double Number; }

        [StructLayout(LayoutKind.Sequential)]
        public struct Details
        {
            public IntPtr Weapon;
            public uint OtherActor;
            public int HasOtherPlace;
            public Place OtherPlace;
            public int HasValue;
            public double Value;
            public IntPtr Fields;
            public UIntPtr FieldCount;
        }

        public static string Text(IntPtr utf8) => Marshal.PtrToStringUTF8(utf8);

        [DllImport(Library, CallingConvention = C)] public static extern IntPtr footfall_open(IntPtr path, IntPtr level, IntPtr build);
        [DllImport(Library, CallingConvention = C)] public static extern int footfall_close(IntPtr s);
        [DllImport(Library, CallingConvention = C)] public static extern uint footfall_actor(IntPtr s, IntPtr name);
        [DllImport(Library, CallingConvention = C)] public static extern void footfall_position(IntPtr s, uint actor, double t, double x, double y, double z);
        [DllImport(Library, CallingConvention = C)] public static extern void footfall_pose(IntPtr s, uint actor, double t, double x, double y, double z, double yaw, double pitch, IntPtr state);
        [DllImport(Library, CallingConvention = C)] public static extern void footfall_event_with(IntPtr s, uint actor, double t, IntPtr kind, double x, double y, double z, ref Details details);
        [DllImport(Library, CallingConvention = C)] public static extern void footfall_number(IntPtr s, uint actor, double t, IntPtr name, double value);
        [DllImport(Library, CallingConvention = C)] public static extern void footfall_break(IntPtr s, uint actor);
        [DllImport(Library, CallingConvention = C)] public static extern void footfall_describe(IntPtr s, uint actor, IntPtr tester, IntPtr role, IntPtr team);
        [DllImport(Library, CallingConvention = C)] public static extern void footfall_tag(IntPtr s, IntPtr key, IntPtr value);
        [DllImport(Library, CallingConvention = C)] public static extern int footfall_frame(IntPtr s, IntPtr name, double metresPerUnit);
        [DllImport(Library, CallingConvention = C)] public static extern int footfall_level_mesh(IntPtr s, float[] xyz, UIntPtr vertices, int[] indices, UIntPtr triangles, Surface surface);
        [DllImport(Library, CallingConvention = C)] public static extern int footfall_level_picture(IntPtr s, byte[] image, UIntPtr bytes, ref Place min, ref Place max);
        [DllImport(Library, CallingConvention = C)] public static extern int footfall_level_marker(IntPtr s, IntPtr kind, IntPtr name, double x, double y, double z);
        [DllImport(Library, CallingConvention = C)] public static extern int footfall_level_zone(IntPtr s, IntPtr name, ref Place min, ref Place max);
        [DllImport(Library, CallingConvention = C)] public static extern void footfall_wait_when_full(IntPtr s, int wait);
        [DllImport(Library, CallingConvention = C)] public static extern int footfall_flush(IntPtr s);
        [DllImport(Library, CallingConvention = C)] public static extern void footfall_get_counters(IntPtr s, out Counters counters);
        [DllImport(Library, CallingConvention = C)] public static extern IntPtr footfall_error(IntPtr s);
    }
}
