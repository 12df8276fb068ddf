"""Was my guess forced?"""
